package noalias.terminal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import noalias.source.SourceText;
import noalias.terminal.Style.Ink;

/** Source lines with spans underlined and labelled. */
public final class Snippet {
  /** A span, of which the first line is underlined. The primary one gets carets. */
  public record Mark(int start, int end, String label, Ink ink, boolean primary) {}

  /** Of a line with more bytes than this, only what surrounds each mark is shown. */
  private static final int LONG_LINE = 160;

  private static final int SURROUNDINGS = 40;

  private final SourceText text;
  private final Style style;
  private final TreeMap<Integer, List<Mark>> marksByLine = new TreeMap<>();
  private final int digits;

  public Snippet(SourceText text, List<Mark> marks, Style style) {
    this.text = text;
    this.style = style;
    for (Mark mark : marks) {
      marksByLine.computeIfAbsent(text.line(mark.start()), line -> new ArrayList<>()).add(mark);
    }
    this.digits = Math.max(3, Integer.toString(text.lineCount()).length());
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

  /** The row that stands for lines left out. */
  public String gap() {
    return style.paint(Ink.MARGIN, Layout.alignRight("...", digits));
  }

  public List<String> rows() {
    List<String> rows = new ArrayList<>();
    int previous = 0;
    for (Map.Entry<Integer, List<Mark>> entry : marksByLine.entrySet()) {
      int line = entry.getKey();
      if (previous > 0 && line == previous + 2 && !isLong(line - 1)) {
        add(rows, line - 1, text.lineStart(line - 1), text.lineEnd(line - 1), List.of());
      } else if (previous > 0 && line > previous + 1) {
        rows.add(gap());
      }
      List<Mark> marks = entry.getValue();
      marks.sort(Comparator.comparingInt(Mark::start));
      if (isLong(line)) {
        for (Mark mark : marks) {
          int from = Math.max(text.lineStart(line), mark.start() - SURROUNDINGS);
          int to = Math.min(text.lineEnd(line), mark.start() + SURROUNDINGS);
          add(rows, line, characterStart(from), characterStart(to), List.of(mark));
        }
      } else {
        add(rows, line, text.lineStart(line), text.lineEnd(line), marks);
      }
      previous = line;
    }
    return rows;
  }

  private void add(List<String> rows, int line, int from, int to, List<Mark> marks) {
    String lead = from > text.lineStart(line) ? "..." : "";
    String code =
        lead + Printable.code(text.slice(from, to)) + (to < text.lineEnd(line) ? "..." : "");
    rows.add((margin(Integer.toString(line), "|", Ink.MARGIN) + " " + code).stripTrailing());
    Underlines underlines = new Underlines(style);
    for (Mark mark : marks) {
      int start = Math.min(mark.start(), to);
      int column = lead.length() + width(from, start);
      underlines.add(column, Math.max(1, width(start, Math.min(mark.end(), to))), mark);
    }
    for (String row : underlines.rows()) {
      rows.add(emptyMargin() + " " + row);
    }
  }

  private int width(int from, int to) {
    return Layout.width(Printable.code(text.slice(from, to)));
  }

  private boolean isLong(int line) {
    return text.lineEnd(line) - text.lineStart(line) > LONG_LINE;
  }

  private int characterStart(int offset) {
    int start = offset;
    while (start > 0 && start < text.bytes().length && (text.bytes()[start] & 0xC0) == 0x80) {
      start--;
    }
    return start;
  }
}
