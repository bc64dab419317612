package noalias.terminal;

import java.util.ArrayList;
import java.util.List;
import noalias.terminal.Style.Ink;

/**
 * A table with a bar in each row.
 *
 * @param title heads the column of labels
 * @param highlighted what the solid part of a bar stands for
 */
public record Chart(String title, List<String> columns, String highlighted, List<Row> rows) {
  private static final int LONGEST_BAR = 24;
  private static final int SHORTEST_BAR = 10;
  private static final int SHORTEST_LABEL = 10;
  private static final int GAP = 2;

  /**
   * A label, then a figure for each column.
   *
   * @param bar the figure that the bar shows
   * @param highlight the part of the bar that stands out
   */
  public record Row(String label, List<String> figures, long bar, long highlight) {}

  public Chart heaviestFirst() {
    List<Row> sorted = new ArrayList<>(rows);
    sorted.sort((a, b) -> Long.compare(b.bar, a.bar));
    return new Chart(title, columns, highlighted, sorted);
  }

  public long longestBar() {
    long longest = 0;
    for (Row row : rows) {
      longest = Math.max(longest, row.bar);
    }
    return longest;
  }

  /** For lack of room the bars get shorter and then go, and at last the labels lose their start. */
  public List<String> lines(Style style, Ink solid, int leastLabel, int width) {
    int[] widths = columnWidths();
    int room = width;
    for (int column : widths) {
      room -= column;
    }
    int label = Math.max(leastLabel, Layout.width(title));
    for (Row row : rows) {
      label = Math.max(label, Layout.width(Printable.of(row.label)));
    }
    label = Math.min(label, Math.max(SHORTEST_LABEL, room));
    int bar = Math.min(LONGEST_BAR, room - label - GAP);
    long full = bar < SHORTEST_BAR ? 0 : longestBar();

    List<String> lines = new ArrayList<>();
    String key = style.paint(solid, "█") + " " + style.paint(Ink.FAINT, highlighted);
    String head = style.paint(Ink.STRONG, cells(title, label, columns, widths));
    lines.add(full == 0 || Layout.width(key) > bar ? head : head + " ".repeat(GAP) + key);
    for (Row row : rows) {
      int part = length(row.highlight, full, bar);
      String drawn =
          style.paint(solid, "█".repeat(part))
              + style.paint(Ink.CODE, "░".repeat(Math.max(0, length(row.bar, full, bar) - part)));
      String cells = cells(Printable.of(row.label), label, row.figures, widths);
      lines.add((cells + " ".repeat(GAP) + drawn).stripTrailing());
    }
    return lines;
  }

  private int[] columnWidths() {
    int[] widths = new int[columns.size()];
    for (int i = 0; i < widths.length; i++) {
      widths[i] = GAP + columns.get(i).length();
      for (Row row : rows) {
        widths[i] = Math.max(widths[i], GAP + row.figures.get(i).length());
      }
    }
    return widths;
  }

  /** Rounds up, so that only zero has no bar. */
  private static int length(long figure, long full, int bar) {
    return full == 0 ? 0 : (int) Math.ceil((double) bar * figure / full);
  }

  private static String cells(String label, int width, List<String> figures, int[] widths) {
    StringBuilder row = new StringBuilder(Layout.alignLeft(Layout.cutStart(label, width), width));
    for (int i = 0; i < widths.length; i++) {
      row.append(Layout.alignRight(figures.get(i), widths[i]));
    }
    return row.toString();
  }
}
