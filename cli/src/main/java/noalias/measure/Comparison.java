package noalias.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import noalias.census.CensusMarkdown;
import noalias.check.FixedFile;
import noalias.finding.Finding;
import noalias.measure.Readings.Benchmark;
import noalias.terminal.Layout;

/** The fixes that paid, and the benchmarks before and after them. */
public final class Comparison {
  private final Readings before;
  private final Readings after;
  private final List<Finding> kept;
  private final List<FixedFile> files;

  Comparison(Readings before, Readings after, List<Finding> kept, List<FixedFile> files) {
    this.before = before;
    this.after = after;
    this.kept = kept;
    this.files = files;
  }

  public List<FixedFile> files() {
    return files;
  }

  /** For a pull request: a table of the benchmarks that changed, and a list of the fixes. */
  public List<String> markdown(Function<Finding, String> names) {
    boolean manyPackages =
        before.byBenchmark().keySet().stream().map(Benchmark::importPath).distinct().count() > 1;
    List<String> lines = new ArrayList<>();
    lines.add(
        "| Benchmark | B/op before | B/op after | Change | allocs/op before | allocs/op after |");
    lines.add("|---|--:|--:|--:|--:|--:|");
    int unchanged = 0;
    for (Map.Entry<Benchmark, Reading> each : before.byBenchmark().entrySet()) {
      Benchmark benchmark = each.getKey();
      Reading now = after.byBenchmark().getOrDefault(benchmark, each.getValue());
      if (now.equals(each.getValue())) {
        unchanged++;
      } else {
        lines.add(
            row(
                (manyPackages ? benchmark.importPath() + "." : "") + benchmark.name(),
                each.getValue(),
                now));
      }
    }
    if (unchanged > 0) {
      lines.addAll(List.of("", Layout.count(unchanged, "other benchmark") + " did not change."));
    }
    lines.addAll(List.of("", "The tests pass with these changes:", ""));
    for (Finding finding : kept) {
      String title = Objects.requireNonNull(finding.fix()).title();
      lines.add(
          "- " + CensusMarkdown.code(names.apply(finding)) + ": " + CensusMarkdown.code(title));
    }
    return lines;
  }

  private static String row(String name, Reading old, Reading now) {
    return String.format(
        Locale.ROOT,
        "| %s | %d | %d | %+.1f%% | %d | %d |",
        CensusMarkdown.code(name),
        old.bytes(),
        now.bytes(),
        100.0 * (now.bytes() - old.bytes()) / Math.max(1, old.bytes()),
        old.allocations(),
        now.allocations());
  }
}
