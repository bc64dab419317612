package noalias.terminal;

import java.util.ArrayList;
import java.util.List;
import noalias.source.SourceText;
import noalias.terminal.Excerpt.Mark;
import noalias.terminal.Style.Ink;

/** Source lines behind a margin of line numbers, with spans underlined and labelled. */
public final class Snippet {
  /** Even a pipe gets no more of a line than this. */
  private static final int WIDEST = 160;

  private final SourceText text;
  private final Style style;
  private final int digits;
  private final int room;

  public Snippet(SourceText text, Style style, int width) {
    this.text = text;
    this.style = style;
    this.digits = Math.max(3, Integer.toString(text.lineCount()).length());
    this.room = Math.min(WIDEST, width - marginWidth());
  }

  /** The margin of a row: a line number or nothing, and then a bar or a sign. */
  public String margin(String number, String sign, Ink ink) {
    return style.paint(Ink.MARGIN, Layout.alignRight(number, digits))
        + " "
        + style.paint(ink, sign);
  }

  public String emptyMargin() {
    return margin("", "|", Ink.MARGIN);
  }

  /** With the space that follows it. */
  public int marginWidth() {
    return digits + 3;
  }

  /** The columns that are left for code. */
  public int room() {
    return room;
  }

  /** The row that stands for lines left out. */
  public String gap() {
    return style.paint(Ink.MARGIN, Layout.alignRight("...", digits));
  }

  public List<String> rows(List<Mark> marks) {
    List<String> rows = new ArrayList<>();
    for (Excerpt.Row row : Excerpt.rows(text, marks, 0, room)) {
      if (row.afterGap()) {
        rows.add(gap());
      }
      Window window = row.window();
      String margin = margin(Integer.toString(row.line()), "|", Ink.MARGIN);
      rows.add((margin + " " + window.code()).stripTrailing());
      Underlines underlines = new Underlines(style, room);
      for (Mark mark : row.marks()) {
        int column = Math.min(room - 1, window.column(mark.start()));
        underlines.add(column, Math.max(1, window.column(mark.end()) - column), mark);
      }
      for (String under : underlines.rows()) {
        rows.add(emptyMargin() + " " + under);
      }
    }
    return rows;
  }
}
