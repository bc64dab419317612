package noalias.report.html;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import noalias.fix.Fix;
import noalias.report.AnnotatedSource;
import noalias.report.FixDiff;
import noalias.source.SourceText;
import noalias.terminal.Excerpt;
import noalias.terminal.Excerpt.Mark;
import noalias.terminal.Layout;
import noalias.terminal.Printable;
import noalias.terminal.Window;

/** Marked source and fixes, as numbered rows. */
final class SourceHtml {
  private static final int CONTEXT = 2;
  private static final int WIDEST = 240;

  private SourceHtml() {}

  static void writeSource(SourceText text, List<Mark> marks, Html html) {
    html.open("div", "class", "code");
    for (Excerpt.Row row : Excerpt.rows(text, marks, CONTEXT, WIDEST)) {
      if (row.afterGap()) {
        openRow("gap", "", html).close().close();
      }
      openRow("kept", Integer.toString(row.line()), html);
      writeMarked(row.window(), row.marks(), html);
      Set<String> said = new HashSet<>(Set.of(""));
      for (Mark mark : row.marks()) {
        if (said.add(mark.label())) {
          html.text(" ").element("em", mark.label());
        }
      }
      html.close().close();
    }
    html.close();
  }

  static void writeFix(SourceText text, Fix fix, Html html) {
    html.open("p", "class", "fix").element("b", fix.safe() ? "Fix: " : "Unsafe fix: ");
    String risk = fix.safe() ? "" : ". The risk: " + fix.risk();
    html.sentence(AnnotatedSource.title(fix) + risk + ". Apply it with ");
    html.element("code", fix.safe() ? "--fix" : "--fix --unsafe-fixes").text(".").close();
    html.open("div", "class", "code");
    for (FixDiff.Row row : FixDiff.rows(fix.textOr(text), fix.edits())) {
      openRow(row.change().name().toLowerCase(Locale.ROOT), row.number(), html);
      html.text(Layout.cut(row.code(), WIDEST)).close().close();
    }
    html.close();
  }

  private static Html openRow(String kind, String number, Html html) {
    return html.open("div", "class", kind).element("i", number).open("code");
  }

  /** Spans may overlap, so the line is split wherever one starts or ends. */
  private static void writeMarked(Window window, List<Mark> marks, Html html) {
    TreeSet<Integer> ends = new TreeSet<>(List.of(window.to()));
    for (Mark mark : marks) {
      ends.add(mark.start());
      ends.add(mark.end());
    }
    html.text(window.cutBefore() ? Layout.ELLIPSIS : "");
    int start = window.from();
    for (int end : ends.subSet(window.from(), false, window.to(), true)) {
      String code = Printable.code(window.text().slice(start, end));
      String kind = "";
      for (Mark mark : marks) {
        if (mark.start() <= start && end <= mark.end() && (kind.isEmpty() || mark.primary())) {
          kind = mark.primary() ? "site" : "reason";
        }
      }
      if (kind.isEmpty()) {
        html.text(code);
      } else {
        html.element("mark", code, "class", kind);
      }
      start = end;
    }
    html.text(window.cutAfter() ? Layout.ELLIPSIS : "");
  }
}
