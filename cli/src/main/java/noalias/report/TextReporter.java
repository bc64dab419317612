package noalias.report;

import java.util.List;
import noalias.finding.Finding;
import noalias.terminal.Output;
import noalias.terminal.Style;

/** One line a finding, as editors and other tools read it. */
public record TextReporter(FileNames names) implements Reporter {
  @Override
  public void report(List<Finding> findings, Output out) {
    for (Finding finding : findings) {
      out.line(Headline.of(finding, names).paint(Style.PLAIN));
    }
  }
}
