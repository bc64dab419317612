package noalias.census;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import noalias.terminal.Chart;

/** The counts of a run, in total and by package. */
public final class Census {
  static final Set<CauseKind> CAUSES = EnumSet.range(CauseKind.NAMED_RESULT, CauseKind.SPREAD);
  static final List<Verdict> APPEND_VERDICTS =
      List.of(Verdict.FREED, Verdict.MISSED, Verdict.UNKNOWN, Verdict.NOT_COMPILED);
  static final List<Verdict> DEFER_VERDICTS =
      List.of(
          Verdict.OPEN_CODED, Verdict.STACK, Verdict.HEAP, Verdict.UNKNOWN, Verdict.NOT_COMPILED);

  private final Tally total = new Tally();
  private final SortedMap<String, Tally> packages = new TreeMap<>();

  public void add(String importPath, Tally file) {
    if (file.appends() + file.defers() > 0) {
      total.add(file);
      packages.computeIfAbsent(importPath, path -> new Tally()).add(file);
    }
  }

  Chart byPackage() {
    return CountTables.packages(packages);
  }

  List<Table> summary() {
    return CountTables.summary(total);
  }

  Tally total() {
    return total;
  }

  /** Those that have an append or a defer. */
  SortedMap<String, Tally> packages() {
    return packages;
  }
}
