package noalias.census;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.site.CauseKind;
import noalias.site.Verdict;

/** One table of the census, as the text and Markdown formats both show it. */
record Table(String title, List<String> columns, List<Row> rows) {
  /**
   * A label, then a figure for each column.
   *
   * @param bar the figure that the bar shows
   * @param highlight the part of the bar that stands out
   */
  record Row(String label, List<String> figures, int bar, int highlight) {}

  static Table packages(Census census) {
    List<Row> rows = new ArrayList<>();
    for (Map.Entry<String, Tally> entry : census.packages().entrySet()) {
      Tally tally = entry.getValue();
      int freed = tally.appends(Verdict.FREED);
      List<String> figures =
          List.of(
              figure(tally.appends()),
              figure(tally.proved()),
              figure(freed),
              figure(tally.defers()));
      rows.add(new Row(entry.getKey(), figures, tally.appends(), freed));
    }
    return new Table("Package", List.of("appends", "proved", "freed", "defers"), rows);
  }

  static List<Table> summary(Tally total) {
    return List.of(appends(total), causes(total), whatIfs(total), defers(total));
  }

  private static Table appends(Tally total) {
    List<Row> rows = new ArrayList<>();
    rows.add(share("all", total.appends(), total.appends(), false));
    rows.add(share("proved", total.proved(), total.appends(), false));
    for (Verdict verdict : Census.APPEND_VERDICTS) {
      rows.add(
          share(verdict.id(), total.appends(verdict), total.appends(), verdict == Verdict.FREED));
    }
    return new Table("Appends", List.of("count", "share"), rows);
  }

  private static Table causes(Tally total) {
    List<Row> rows = new ArrayList<>();
    for (CauseKind cause : Census.CAUSES) {
      int misses = total.blockedBy(cause);
      int alone = total.blockedOnlyBy(Set.of(cause));
      rows.add(new Row(cause.id(), List.of(figure(misses), figure(alone)), misses, alone));
    }
    return new Table("Cause", List.of("misses", "alone"), rows);
  }

  private static Table whatIfs(Tally total) {
    List<Row> rows = new ArrayList<>();
    for (WhatIf change : WhatIf.ALL) {
      int freed = total.freedIf(change);
      int gain = total.blockedOnlyBy(change.lifted());
      List<String> figures = List.of(figure(freed), percent(freed, total.appends()), "+" + gain);
      rows.add(new Row(change.description(), figures, freed, gain));
    }
    return new Table("Freed if", List.of("count", "share", "gain"), rows);
  }

  private static Table defers(Tally total) {
    List<Row> rows = new ArrayList<>();
    rows.add(share("all", total.defers(), total.defers(), false));
    for (Verdict verdict : Census.DEFER_VERDICTS) {
      rows.add(
          share(
              verdict.id(), total.defers(verdict), total.defers(), verdict == Verdict.OPEN_CODED));
    }
    return new Table("Defers", List.of("count", "share"), rows);
  }

  private static Row share(String label, int count, int whole, boolean good) {
    return new Row(label, List.of(figure(count), percent(count, whole)), count, good ? count : 0);
  }

  private static String figure(int count) {
    return Integer.toString(count);
  }

  private static String percent(int part, int whole) {
    long tenths = whole == 0 ? 0 : Math.round(1000.0 * part / whole);
    return tenths / 10 + "." + tenths % 10 + "%";
  }
}
