package noalias.census;

import java.util.List;
import noalias.census.Table.Row;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Style.Ink;

/** The census as tables with bars. The totals come last, where a terminal leaves them in view. */
public final class CensusText {
  private static final int LABEL = 30;
  private static final int LONGEST_LABEL = 64;
  private static final int FIGURE = 8;
  private static final int BAR = 24;

  private CensusText() {}

  public static void write(Census census, Output out) {
    write(Table.packages(census), out);
    for (Table table : Table.summary(census.total())) {
      out.line("");
      write(table, out);
    }
    out.line("");
    out.line("A miss may have several causes; \"alone\" counts the misses that have no other.");
    out.line("The solid part of a bar is what is freed, alone, gained or open-coded.");
  }

  private static void write(Table table, Output out) {
    int width = LABEL;
    int longest = 1;
    for (Row row : table.rows()) {
      width = Math.max(width, Math.min(LONGEST_LABEL, Layout.width(row.label())));
      longest = Math.max(longest, row.bar());
    }
    out.line(out.style().paint(Ink.STRONG, cells(table.title(), width, table.columns())));
    for (Row row : table.rows()) {
      int solid = length(row.highlight(), longest);
      String bar =
          out.style().paint(Ink.ADDED, "█".repeat(solid))
              + out.style().paint(Ink.CODE, "░".repeat(length(row.bar(), longest) - solid));
      out.line(
          (cells(Printable.of(row.label()), width, row.figures()) + "  " + bar).stripTrailing());
    }
  }

  /** Rounds up, so that only zero has no bar. */
  private static int length(int count, int longest) {
    return (int) Math.ceil((double) BAR * count / longest);
  }

  private static String cells(String label, int width, List<String> figures) {
    StringBuilder row = new StringBuilder(Layout.alignLeft(label, width));
    for (String figure : figures) {
      row.append(Layout.alignRight(" " + figure, FIGURE));
    }
    return row.toString();
  }
}
