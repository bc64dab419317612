package noalias.report.census;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import noalias.terminal.Chart;
import org.jspecify.annotations.Nullable;

/** The counts of a run, in total and by package. */
public final class Census {
  /** The tables of one measure. The labels of {@code packages} are the user's text. */
  record Part(List<Table> totals, Chart packages) {}

  static final Set<CauseKind> CAUSES = EnumSet.range(CauseKind.NAMED_RESULT, CauseKind.SPREAD);
  static final List<Verdict> APPEND_VERDICTS =
      List.of(Verdict.FREED, Verdict.MISSED, Verdict.UNKNOWN, Verdict.NOT_COMPILED);
  static final List<Verdict> DEFER_VERDICTS =
      List.of(
          Verdict.OPEN_CODED, Verdict.STACK, Verdict.HEAP, Verdict.UNKNOWN, Verdict.NOT_COMPILED);

  private final SiteCounts total = new SiteCounts();
  private final SortedMap<String, SiteCounts> packages = new TreeMap<>();
  private @Nullable ByteCensus bytes;

  public void add(String importPath, SiteCounts file) {
    if (file.appends() + file.defers() > 0) {
      total.add(file);
      packages.computeIfAbsent(importPath, path -> new SiteCounts()).add(file);
    }
  }

  public void weigh(@Nullable ByteCensus weighed) {
    bytes = weighed;
  }

  /** Null without a profile. */
  @Nullable ByteCensus bytes() {
    return bytes;
  }

  /** The counts, or the bytes and then the counts. */
  List<Part> parts() {
    Part counts = new Part(CountTables.summary(total), CountTables.packages(packages));
    return bytes == null ? List.of(counts) : List.of(new ByteTables(bytes).part(), counts);
  }

  /** What freeing would save, in a sentence; empty without a profile. */
  String conclusion() {
    return bytes == null ? "" : new ByteTables(bytes).conclusion();
  }

  SiteCounts total() {
    return total;
  }

  /** Those that have an append or a defer. */
  SortedMap<String, SiteCounts> packages() {
    return packages;
  }
}
