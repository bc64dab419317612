package noalias.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import noalias.finding.Finding;
import noalias.terminal.Printable;

/** One line a finding, as editors and other tools read it. */
public record TextReporter(FileNames names) implements Reporter {
  @Override
  public void report(List<Finding> findings, Writer out) throws IOException {
    for (Finding finding : findings) {
      String position = names.position(finding.text(), finding.start());
      out.write(
          position + ": " + Printable.of(finding.message()) + " (" + finding.rule().id() + ")\n");
    }
  }
}
