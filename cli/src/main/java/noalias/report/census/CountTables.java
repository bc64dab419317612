package noalias.report.census;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import noalias.site.CauseKind;
import noalias.site.Verdict;
import noalias.terminal.Chart;
import noalias.terminal.Chart.Row;

/** The tables in which each site counts once. */
final class CountTables {
  private CountTables() {}

  static Chart packages(Map<String, SiteCounts> packages) {
    List<Row> rows = new ArrayList<>();
    for (Map.Entry<String, SiteCounts> entry : packages.entrySet()) {
      SiteCounts counts = entry.getValue();
      long freed = counts.appends(Verdict.FREED);
      List<String> figures = figures(counts.appends(), counts.proved(), freed, counts.defers());
      rows.add(new Row(entry.getKey(), figures, counts.appends(), freed));
    }
    return new Chart("Package", List.of("appends", "proved", "freed", "defers"), "freed", rows);
  }

  static List<Table> summary(SiteCounts total) {
    return List.of(appends(total), causes(total), whatIfs(total), defers(total));
  }

  private static Table appends(SiteCounts total) {
    List<Row> rows = new ArrayList<>();
    rows.add(share("all", total.appends(), total.appends(), false));
    rows.add(share("proved", total.proved(), total.appends(), false));
    for (Verdict verdict : Census.APPEND_VERDICTS) {
      rows.add(
          share(verdict.id(), total.appends(verdict), total.appends(), verdict == Verdict.FREED));
    }
    String note =
        "Proved: the compiler can tell that nothing else holds the slice's array. Freed: proved,"
            + " with no pointers in the elements and no spread, so that a Go built with"
            + " GOEXPERIMENT=runtimefreegc frees each outgrown array at once.";
    return new Table("Appends", List.of("count", "share"), "freed", rows, note);
  }

  private static Table causes(SiteCounts total) {
    List<Row> rows = new ArrayList<>();
    for (CauseKind cause : Census.CAUSES) {
      long misses = total.blockedBy(cause);
      long alone = total.blockedOnlyBy(Set.of(cause));
      rows.add(new Row(cause.id(), figures(misses, alone), misses, alone));
    }
    String note =
        "A miss may have several causes; \"alone\" counts the misses that have no other."
            + " noalias explain CAUSE describes each.";
    return new Table("Cause", List.of("misses", "alone"), "alone", rows, note);
  }

  private static Table whatIfs(SiteCounts total) {
    List<Row> rows = new ArrayList<>();
    for (CompilerChange change : CompilerChange.ALL) {
      long freed = total.freedIf(change);
      long gain = total.blockedOnlyBy(change.lifted());
      List<String> figures =
          List.of(Long.toString(freed), percent(freed, total.appends()), "+" + gain);
      rows.add(new Row(change.description(), figures, freed, gain));
    }
    return new Table(
        "Freed if", List.of("count", "share", "gain"), "gain", rows, CompilerChange.GATE);
  }

  private static Table defers(SiteCounts total) {
    List<Row> rows = new ArrayList<>();
    rows.add(share("all", total.defers(), total.defers(), false));
    for (Verdict verdict : Census.DEFER_VERDICTS) {
      rows.add(
          share(
              verdict.id(), total.defers(verdict), total.defers(), verdict == Verdict.OPEN_CODED));
    }
    String note =
        "An open-coded defer costs about as much as a call. The others go through the runtime,"
            + " with a record on the stack or on the heap.";
    return new Table("Defers", List.of("count", "share"), "open-coded", rows, note);
  }

  private static Row share(String label, long count, long whole, boolean good) {
    List<String> figures = List.of(Long.toString(count), percent(count, whole));
    return new Row(label, figures, count, good ? count : 0);
  }

  private static List<String> figures(long... counts) {
    return LongStream.of(counts).mapToObj(Long::toString).toList();
  }

  static String percent(long part, long whole) {
    long tenths = whole == 0 ? 0 : Math.round(1000.0 * part / whole);
    return tenths / 10 + "." + tenths % 10 + "%";
  }
}
