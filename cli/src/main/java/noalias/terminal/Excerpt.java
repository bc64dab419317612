package noalias.terminal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import noalias.source.SourceText;
import noalias.terminal.Style.Ink;

/** Chooses the source to show for some marks: their lines, less the indentation that they share. */
public final class Excerpt {
  /** A span, of which the first line is marked. The primary one is the site itself. */
  public record Mark(int start, int end, String label, Ink ink, boolean primary) {}

  /**
   * A line, or a part of one that is too wide, with the marks that start in it from left to right.
   *
   * @param afterGap whether lines are left out before it
   */
  public record Row(int line, Window window, List<Mark> marks, boolean afterGap) {}

  private Excerpt() {}

  /** {@code context} lines are also shown before and after each marked one. */
  public static List<Row> rows(SourceText text, List<Mark> marks, int context, int width) {
    SortedMap<Integer, List<Mark>> lines = lines(text, marks, context);
    int indent = sharedIndent(text, lines);
    List<Row> rows = new ArrayList<>();
    int previous = lines.isEmpty() ? 0 : lines.firstKey();
    for (Map.Entry<Integer, List<Mark>> entry : lines.entrySet()) {
      int line = entry.getKey();
      int first = Math.min(text.lineStart(line) + indent, text.lineEnd(line));
      List<Mark> own = entry.getValue();
      own.sort(Comparator.comparingInt(Mark::start));
      int done = 0;
      do {
        int start = own.isEmpty() ? first : Math.max(first, own.get(done).start());
        int end = own.isEmpty() ? first : own.get(done).end();
        Window window = Window.around(text, first, start, end, width);
        int shown = Math.min(own.size(), done + 1);
        while (shown < own.size() && window.shows(own.get(shown).start())) {
          shown++;
        }
        rows.add(new Row(line, window, own.subList(done, shown), line > previous + 1));
        previous = line;
        done = shown;
      } while (done < own.size());
    }
    return rows;
  }

  /** A gap of one line would take as much room as the line. */
  private static SortedMap<Integer, List<Mark>> lines(
      SourceText text, List<Mark> marks, int context) {
    SortedMap<Integer, List<Mark>> lines = new TreeMap<>();
    for (Mark mark : marks) {
      int line = text.line(mark.start());
      int last = Math.max(line, Math.min(text.lineCount(), line + context));
      for (int near = Math.max(1, line - context); near <= last; near++) {
        lines.putIfAbsent(near, new ArrayList<>());
      }
      lines.computeIfAbsent(line, key -> new ArrayList<>()).add(mark);
    }
    for (int line : List.copyOf(lines.keySet())) {
      if (lines.containsKey(line + 2)) {
        lines.putIfAbsent(line + 1, new ArrayList<>());
      }
    }
    return lines;
  }

  private static int sharedIndent(SourceText text, Map<Integer, List<Mark>> lines) {
    int indent = text.bytes().length;
    for (int line : lines.keySet()) {
      int at = text.lineStart(line);
      while (at < text.lineEnd(line) && (text.bytes()[at] == '\t' || text.bytes()[at] == ' ')) {
        at++;
      }
      if (at < text.lineEnd(line)) {
        indent = Math.min(indent, at - text.lineStart(line));
      }
    }
    return indent;
  }
}
