package noalias.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.profile.match.AllocationKind;
import noalias.profile.match.Hotspots;
import noalias.profile.match.LineAllocation;
import noalias.profile.match.LineAllocations;
import noalias.profile.pprof.Units;
import noalias.terminal.Chart;
import noalias.terminal.Output;
import noalias.terminal.Style.Ink;
import org.jspecify.annotations.Nullable;

/**
 * Where all the bytes of a profile went, so that a report with no finding still leads somewhere.
 */
public record ProfileBreakdown(Hotspots hotspots, FileNames names) {
  private static final int LINES_ON_A_TERMINAL = 8;
  private static final int LINES_IN_A_LOG = 5;
  private static final double LEAST_SHARE = 0.01;

  /** The lines that allocate most, and then rows for the rest, so that they add up to the whole. */
  public Chart byLine(int mostLines) {
    LineAllocations all = hotspots.lines();
    List<Chart.Row> rows = new ArrayList<>();
    long others = all.checkedBytes();
    for (ProfileLine line : largest(mostLines)) {
      String label = line.position(names) + " " + line.origin();
      rows.add(row(label, line.largest().kind().toString(), line.bytes(), line.outgrown()));
      others -= line.bytes();
    }
    addRest(rows, rows.isEmpty() ? "the checked code" : "other checked lines", others);
    addRest(rows, "tests and benchmarks", all.testBytes());
    addRest(
        rows,
        "code that is not checked",
        hotspots.totalBytes() - all.checkedBytes() - all.testBytes());
    return new Chart("Where the bytes went", List.of("kind", "bytes", "share"), "outgrown", rows);
  }

  /** It reads every function that allocates, which {@link #byLine} does not. */
  public Chart byKind() {
    List<LineAllocation> all = hotspots.lines().atLeast(1);
    List<Chart.Row> rows = new ArrayList<>();
    for (AllocationKind kind : AllocationKind.values()) {
      List<LineAllocation> lines = all.stream().filter(line -> line.kind() == kind).toList();
      long bytes = lines.stream().mapToLong(LineAllocation::bytes).sum();
      long outgrown = lines.stream().mapToLong(LineAllocation::outgrown).sum();
      if (bytes > 0) {
        rows.add(row(kind.toString(), Integer.toString(lines.size()), bytes, outgrown));
      }
    }
    return new Chart(
            "The checked code by kind", List.of("lines", "bytes", "share"), "outgrown", rows)
        .heaviestFirst();
  }

  /** The chart by line, for a terminal. */
  public void write(Output out) {
    byLine(LINES_ON_A_TERMINAL).lines(out.style(), Ink.WARNING, 0, out.width()).forEach(out::line);
    out.line("");
  }

  /** A sentence for each of the largest lines, where there is no room for a chart. */
  public List<String> sentences() {
    return largest(LINES_IN_A_LOG).stream()
        .map(line -> line.sentence(names, hotspots.totalBytes()))
        .toList();
  }

  /** The same for one line of a file; null if it allocated nothing. */
  public @Nullable String sentenceOn(Path file, int number) {
    return ProfileLine.atLeast(hotspots.lines(), 1).stream()
        .filter(
            line ->
                line.largest().line() == number
                    && line.largest().declaration().text().path().equals(file))
        .map(line -> line.sentence(names, hotspots.totalBytes()))
        .findFirst()
        .orElse(null);
  }

  private List<ProfileLine> largest(int count) {
    long least = Math.max(1, (long) (LEAST_SHARE * hotspots.totalBytes()));
    return ProfileLine.atLeast(hotspots.lines(), least).stream().limit(count).toList();
  }

  private void addRest(List<Chart.Row> rows, String label, long bytes) {
    if (bytes >= LEAST_SHARE / 10 * hotspots.totalBytes()) {
      rows.add(row(label, "", bytes, 0));
    }
  }

  private Chart.Row row(String label, String first, long bytes, long outgrown) {
    return new Chart.Row(label, List.of(first, Units.bytes(bytes), share(bytes)), bytes, outgrown);
  }

  private String share(long bytes) {
    return Units.percent((double) bytes / hotspots.totalBytes());
  }
}
