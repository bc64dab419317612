package noalias.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.source.SourceText;
import noalias.terminal.Printable;

/**
 * GitHub Actions' workflow commands, which become annotations.
 *
 * @param names relative to the repository's root, where GitHub looks for the files
 */
public record GithubReporter(FileNames names) implements Reporter {
  @Override
  public void report(List<Finding> findings, Writer out) throws IOException {
    for (Finding finding : findings) {
      SourceText text = finding.text();
      out.write(finding.level() == Level.WARNING ? "::warning" : "::notice");
      out.write(" file=" + property(names.of(text.path())));
      out.write(",line=" + text.line(finding.start()));
      out.write(",col=" + text.column(finding.start()));
      out.write(",title=" + property("noalias (" + finding.rule().id() + ")"));
      out.write("::" + data(finding.message()) + "\n");
    }
  }

  private static String data(String text) {
    return Printable.of(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
