package noalias.report;

import java.util.List;
import noalias.finding.Finding;
import noalias.patch.Fix;
import noalias.terminal.Output;
import noalias.terminal.Style.Ink;

/** Each warning with its source lines, its blockers marked, and its fix; then a line a note. */
public record TerminalReporter(FileNames names) implements Reporter {
  private static final int INDENT = 2;

  /** More would scroll the worst out of sight. */
  private static final int WORST = 5;

  @Override
  public void report(List<Finding> findings, Output out) {
    Prominence order = Prominence.of(findings, WORST);
    for (Finding finding : order.inFull()) {
      writeInFull(finding, out);
    }
    if (!order.inBrief().isEmpty()) {
      writeLines(order.inBrief(), out);
    }
  }

  private void writeInFull(Finding finding, Output out) {
    Headline headline = Headline.of(finding, names);
    out.paragraph(headline.paint(out.style()), INDENT);

    Exhibit exhibit = new Exhibit(finding.text(), out);
    exhibit.writeSource(Exhibit.marks(finding, headline.ink()));
    String unmarked = Exhibit.unmarked(finding);
    if (unmarked != null) {
      exhibit.writeRemark(Ink.STRONG, "more", unmarked);
    }
    exhibit.writeProfile(finding.profile());
    Fix fix = finding.fix();
    exhibit.writeFix(fix);
    if (fix != null && fix.risk() != null) {
      exhibit.writeRemark(Ink.WARNING, "risk", fix.risk());
    }
    out.line("");
  }

  private void writeLines(List<Finding> notes, Output out) {
    boolean cut = false;
    for (Finding note : notes) {
      Headline whole = Headline.of(note, names);
      Headline fitted = whole.cutTo(out.width());
      cut |= !fitted.message().equals(whole.message());
      out.line(fitted.paint(out.style()));
    }
    if (cut) {
      out.paragraph(out.style().paint(Ink.FAINT, "For a whole note: noalias explain FILE:LINE"));
    }
    out.line("");
  }
}
