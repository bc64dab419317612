package noalias.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.terminal.Printable;
import noalias.terminal.Snippet.Mark;
import noalias.terminal.Style;
import noalias.terminal.Style.Ink;

/** Each finding with its source lines, its blockers marked, and its fix. */
public record TerminalReporter(FileNames names, Style style) implements Reporter {
  private static final int MOST_BLOCKERS = 8;

  @Override
  public void report(List<Finding> findings, Writer out) throws IOException {
    for (Finding finding : findings) {
      Ink ink = finding.level() == Level.WARNING ? Ink.WARNING : Ink.NOTE;
      out.write(style.paint(Ink.STRONG, names.position(finding.text(), finding.start()) + ":"));
      out.write(" " + style.paint(ink, finding.level().id() + ":"));
      out.write(" " + Printable.of(finding.message()));
      out.write(" " + style.paint(Ink.FAINT, "(" + finding.rule().id() + ")") + "\n");

      int shown = Math.min(MOST_BLOCKERS, finding.related().size());
      Mark site = new Mark(finding.start(), finding.end(), "", ink, true);
      Exhibit exhibit =
          new Exhibit(finding.text(), site, finding.related().subList(0, shown), style);
      exhibit.writeSource(out);
      if (shown < finding.related().size()) {
        int more = finding.related().size() - shown;
        exhibit.writeRemark(
            Ink.STRONG, "note", more + " more; noalias explain marks them all", out);
      }
      exhibit.writeFix(finding.fix(), out);
      out.write("\n");
    }
  }
}
