package noalias.report;

import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import noalias.finding.Related;
import noalias.git.LineDiff;
import noalias.patch.Edit;
import noalias.patch.Fix;
import noalias.source.SourceText;
import noalias.terminal.Printable;
import noalias.terminal.Snippet;
import noalias.terminal.Snippet.Mark;
import noalias.terminal.Style;
import noalias.terminal.Style.Ink;
import org.jspecify.annotations.Nullable;

/** The source of one site as a person sees it: the marked lines, and what a fix would change. */
final class Exhibit {
  private static final int LONGEST_ROW = 200;
  private static final int MOST_UNCHANGED_ROWS = 2;

  private final SourceText text;
  private final Style style;
  private final Snippet snippet;

  Exhibit(SourceText text, Mark site, List<Related> blockers, Style style) {
    List<Mark> marks = new ArrayList<>();
    marks.add(site);
    for (Related blocker : blockers) {
      marks.add(new Mark(blocker.start(), blocker.end(), blocker.label(), Ink.MARGIN, false));
    }
    this.text = text;
    this.style = style;
    this.snippet = new Snippet(text, marks, style);
  }

  void writeSource(Writer out) throws IOException {
    out.write(snippet.emptyMargin() + "\n");
    for (String row : snippet.rows()) {
      out.write(row + "\n");
    }
    out.write(snippet.emptyMargin() + "\n");
  }

  void writeRemark(Ink ink, String kind, String remark, Writer out) throws IOException {
    out.write(snippet.margin("", "=", Ink.MARGIN) + " " + style.paint(ink, kind + ":"));
    out.write(" " + Printable.of(remark) + "\n");
  }

  void writeFix(@Nullable Fix fix, Writer out) throws IOException {
    if (fix == null || fix.edits().isEmpty()) {
      return;
    }
    writeRemark(Ink.GOOD, fix.safe() ? "fix" : "unsafe fix", fix.title(), out);
    int firstLine = text.line(fix.edits().get(0).start());
    int from = text.lineStart(firstLine);
    int to = from;
    StringBuilder fixed = new StringBuilder();
    for (Edit edit : fix.edits()) {
      fixed.append(text.slice(to, edit.start())).append(edit.replacement());
      to = edit.end();
    }
    int end = Math.max(to, text.lineEnd(text.line(to)));
    fixed.append(text.slice(to, end));
    List<String> before = text.slice(from, end).lines().toList();
    List<String> after = fixed.toString().lines().toList();
    int shown = 0;
    for (AbstractDelta<String> delta : LineDiff.of(before, after).getDeltas()) {
      Chunk<String> removed = delta.getSource();
      int line = removed.getPosition();
      if (line - shown > MOST_UNCHANGED_ROWS) {
        out.write(snippet.gap() + "\n");
        shown = line;
      }
      for (; shown < line + removed.size(); shown++) {
        String number = Integer.toString(firstLine + shown);
        boolean kept = shown < line;
        writeRow(number, kept ? "|" : "-", kept ? Ink.FAINT : Ink.REMOVED, before.get(shown), out);
      }
      for (String added : delta.getTarget().getLines()) {
        writeRow("", "+", Ink.ADDED, added, out);
      }
    }
  }

  private void writeRow(String number, String sign, Ink ink, String code, Writer out)
      throws IOException {
    String row = code.length() > LONGEST_ROW ? code.substring(0, LONGEST_ROW) + "..." : code;
    String painted = style.paint(ink, Printable.code(row));
    out.write((snippet.margin(number, sign, ink) + " " + painted).stripTrailing() + "\n");
  }
}
