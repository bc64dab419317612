package noalias.report;

import java.util.List;
import noalias.finding.Finding;
import noalias.fix.Fix;
import noalias.terminal.Output;
import noalias.terminal.Style.Ink;

/**
 * Each warning with its source lines, its blockers marked, and its fix; then the notes, without
 * source.
 */
public record TerminalReporter(FileNames names) implements Reporter {
  private static final int INDENT = 2;

  /** More would scroll the worst out of sight. */
  private static final int WORST = 5;

  @Override
  public void report(List<Finding> findings, Output out) {
    DisplayOrder order = DisplayOrder.of(findings, WORST);
    for (Finding finding : order.inFull()) {
      writeInFull(finding, out);
    }
    if (!order.inBrief().isEmpty()) {
      writeLines(order.inBrief(), out);
    }
  }

  void writeInFull(Finding finding, Output out) {
    Headline headline = Headline.of(finding, names);
    out.paragraph(headline.paint(out.style()), INDENT);

    AnnotatedSource annotatedSource = new AnnotatedSource(finding.text(), out);
    annotatedSource.writeSource(AnnotatedSource.marks(finding, headline.ink()));
    String unmarked = AnnotatedSource.unmarked(finding);
    if (unmarked != null) {
      annotatedSource.writeRemark(Ink.STRONG, "more", unmarked);
    }
    annotatedSource.writeProfile(finding.profile());
    Fix fix = finding.fix();
    annotatedSource.writeFix(fix);
    if (fix != null && fix.risk() != null) {
      annotatedSource.writeRemark(Ink.WARNING, "risk", fix.risk());
    }
    out.line("");
  }

  private void writeLines(List<Finding> notes, Output out) {
    for (Finding note : notes) {
      out.paragraph(Headline.of(note, names).paint(out.style()), INDENT);
    }
    out.line("");
  }
}
