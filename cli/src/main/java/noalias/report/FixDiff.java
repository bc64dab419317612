package noalias.report;

import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.List;
import noalias.fix.Edit;
import noalias.git.LineDiff;
import noalias.source.SourceText;
import noalias.terminal.Layout;
import noalias.terminal.Printable;
import noalias.terminal.Window;

/** What a fix changes, as lines to show. */
public final class FixDiff {
  private static final int MOST_UNCHANGED_ROWS = 2;

  /** The most columns before and after the edits, since a generated line may have no end. */
  private static final int SURROUNDINGS = 160;

  public enum Change {
    KEPT,
    REMOVED,
    ADDED,
    /** Stands for lines left out. */
    GAP
  }

  /**
   * One line, less the indentation that all share.
   *
   * @param number its line number before the fix; empty if it has none
   */
  public record Row(Change change, String number, String code) {}

  private FixDiff() {}

  public static List<Row> rows(SourceText text, List<Edit> edits) {
    int start = edits.get(0).start();
    int firstLine = text.line(start);
    Window head = Window.around(text, text.lineStart(firstLine), start, start, SURROUNDINGS);
    int to = head.from();
    StringBuilder fixed = new StringBuilder();
    for (Edit edit : edits) {
      fixed.append(text.slice(to, edit.start())).append(edit.replacement());
      to = edit.end();
    }
    Window tail = Window.around(text, to, to, to, SURROUNDINGS);
    fixed.append(text.slice(to, tail.to()));
    String lead = head.cutBefore() ? Layout.ELLIPSIS : "";
    String ellipsis = tail.cutAfter() ? Layout.ELLIPSIS : "";
    List<String> before = lines(lead + text.slice(head.from(), tail.to()) + ellipsis);
    return dedented(compare(before, lines(lead + fixed + ellipsis), firstLine));
  }

  private static List<String> lines(String code) {
    List<String> lines = new ArrayList<>();
    for (String line : code.split("\n", -1)) {
      lines.add(Printable.code(line.stripTrailing()));
    }
    return lines;
  }

  private static List<Row> compare(List<String> before, List<String> after, int firstLine) {
    List<Row> rows = new ArrayList<>();
    int shown = 0;
    boolean inserts = false;
    for (AbstractDelta<String> delta : LineDiff.of(before, after).getDeltas()) {
      Chunk<String> removed = delta.getSource();
      int line = removed.getPosition();
      inserts = removed.size() == 0;
      if (line - shown > MOST_UNCHANGED_ROWS) {
        rows.add(new Row(Change.GAP, "", ""));
        shown = line;
      }
      for (; shown < line + removed.size(); shown++) {
        Change change = shown < line ? Change.KEPT : Change.REMOVED;
        rows.add(new Row(change, Integer.toString(firstLine + shown), before.get(shown)));
      }
      for (String added : delta.getTarget().getLines()) {
        rows.add(new Row(Change.ADDED, "", added));
      }
    }
    // The line that follows an insertion shows where it goes.
    if (inserts && shown < before.size()) {
      rows.add(new Row(Change.KEPT, Integer.toString(firstLine + shown), before.get(shown)));
    }
    return rows;
  }

  private static List<Row> dedented(List<Row> rows) {
    int indent = Integer.MAX_VALUE;
    for (Row row : rows) {
      if (!row.code.isEmpty()) {
        indent = Math.min(indent, row.code.length() - row.code.stripLeading().length());
      }
    }
    List<Row> dedented = new ArrayList<>();
    for (Row row : rows) {
      dedented.add(
          new Row(row.change, row.number, row.code.substring(Math.min(indent, row.code.length()))));
    }
    return dedented;
  }
}
