package noalias.toolchain.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import noalias.check.FixedFile;
import noalias.finding.Finding;
import noalias.report.Markdown;
import noalias.terminal.Layout;
import noalias.terminal.Printable;

/** The fixes that paid, and the benchmarks before and after them. */
public final class Comparison {
  private static final List<String> HEADINGS =
      List.of(
          "Benchmark",
          "B/op before",
          "B/op after",
          "Change",
          "allocs/op before",
          "allocs/op after");

  private final Map<Benchmark, BenchmarkBaseline> benchmarks;
  private final List<Candidate> kept;
  private final List<FixedFile> files;
  private final boolean allTestsPass;

  Comparison(
      Map<Benchmark, BenchmarkBaseline> benchmarks,
      List<Candidate> kept,
      List<FixedFile> files,
      boolean allTestsPass) {
    this.benchmarks = benchmarks;
    this.kept = kept;
    this.files = files;
    this.allTestsPass = allTestsPass;
  }

  public List<FixedFile> files() {
    return files;
  }

  /** For a pull request: a table of the benchmarks that changed, and a list of the fixes. */
  public List<String> markdown(Function<Finding, String> names) {
    List<String> lines = new ArrayList<>();
    List<List<String>> rows = rows(Markdown::code);
    for (List<String> row : rows) {
      lines.add(Markdown.row(row));
    }
    lines.add(1, Markdown.rule(HEADINGS.size() - 1));
    lines.addAll(notes(rows.size() - 1, names, Markdown::code, Markdown::sentence));
    return lines;
  }

  /** The same for a terminal, in columns. */
  public List<String> columns(Function<Finding, String> names) {
    List<List<String>> rows = rows(Printable::of);
    int[] widths = new int[HEADINGS.size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], Layout.width(row.get(i))));
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(Layout.alignLeft(row.get(0), widths[0]));
      for (int i = 1; i < widths.length; i++) {
        line.append("  ").append(Layout.alignRight(row.get(i), widths[i]));
      }
      lines.add(line.toString());
    }
    lines.addAll(notes(rows.size() - 1, names, Printable::of, Printable::of));
    return lines;
  }

  /** The headings, and then each benchmark that changed. */
  private List<List<String>> rows(UnaryOperator<String> quote) {
    boolean manyPackages =
        benchmarks.keySet().stream().map(Benchmark::importPath).distinct().count() > 1;
    List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
    for (Map.Entry<Benchmark, BenchmarkBaseline> each : benchmarks.entrySet()) {
      Benchmark benchmark = each.getKey();
      BenchmarkResult old = each.getValue().original;
      BenchmarkResult now = each.getValue().current;
      double change = 100.0 * (now.bytes() - old.bytes()) / Math.max(1, old.bytes());
      if (now.bytes() != old.bytes() || now.allocations() != old.allocations()) {
        rows.add(
            List.of(
                quote.apply((manyPackages ? benchmark.importPath() + "." : "") + benchmark.name()),
                Long.toString(old.bytes()),
                Long.toString(now.bytes()),
                String.format(Locale.ROOT, "%+.1f%%", change),
                Long.toString(old.allocations()),
                Long.toString(now.allocations())));
      }
    }
    return rows;
  }

  private List<String> notes(
      int changed,
      Function<Finding, String> names,
      UnaryOperator<String> quote,
      UnaryOperator<String> sentence) {
    List<String> lines = new ArrayList<>();
    int unchanged = benchmarks.size() - changed;
    if (unchanged > 0) {
      lines.addAll(List.of("", Layout.count(unchanged, "other benchmark") + " did not change."));
    }
    lines.addAll(
        List.of(
            "",
            allTestsPass
                ? "The tests pass with these changes:"
                : "The tests that passed before also pass with these changes:",
            ""));
    for (Candidate each : kept) {
      lines.add(
          "- "
              + quote.apply(names.apply(each.finding()))
              + ": "
              + sentence.apply(each.fix().title()));
    }
    return lines;
  }
}
