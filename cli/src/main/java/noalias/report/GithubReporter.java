package noalias.report;

import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.source.SourceText;
import noalias.terminal.Output;
import noalias.terminal.Printable;

/** GitHub Actions' workflow commands, which become annotations. */
public record GithubReporter(RepositoryPaths paths) implements Reporter {
  @Override
  public void report(List<Finding> findings, Output out) {
    for (Finding finding : findings) {
      SourceText text = finding.text();
      String file = paths.of(text.path());
      int line = text.line(finding.start());
      out.write(finding.level() == Level.WARNING ? "::warning" : "::notice");
      out.write(" file=" + property(file));
      out.write(",line=" + line);
      out.write(",col=" + text.column(finding.start()));
      out.write(",title=" + property("noalias (" + finding.rule().id() + ")"));
      // A step shows ten annotations of a level, and its log only their messages.
      out.line("::" + data(finding.message() + " (at " + file + ":" + line + ")"));
    }
  }

  private static String data(String text) {
    return Printable.of(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
