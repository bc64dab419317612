package noalias.report.census;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noalias.report.Markdown.code;

import java.util.List;
import noalias.check.CheckResult;
import noalias.finding.Finding;
import noalias.report.ClosingLine;
import noalias.report.DisplayOrder;
import noalias.report.Markdown;
import noalias.report.Reporter;
import noalias.report.RepositoryPaths;
import noalias.terminal.Output;

/** The findings and the census of the same files, in GitHub's Markdown. */
public record JobSummary(RepositoryPaths paths, CheckResult outcome, Census census)
    implements Reporter {
  /** GitHub drops a summary of more than 1 MiB, and the census needs room too. */
  private static final int MOST_BYTES = 600_000;

  @Override
  public void report(List<Finding> findings, Output out) {
    out.line("## noalias\n");
    for (String line : ClosingLine.of(outcome)) {
      out.line("- " + line);
    }
    if (!findings.isEmpty()) {
      out.line("\n| Level | Place | Finding | Rule |\n|---|---|---|---|");
      writeRows(findings, out);
    }
    out.line("");
    CensusMarkdown.write(census, out);
  }

  private void writeRows(List<Finding> findings, Output out) {
    List<Finding> warningsFirst = DisplayOrder.of(findings, findings.size()).all();
    int bytes = 0;
    for (int i = 0; i < warningsFirst.size(); i++) {
      String row = row(warningsFirst.get(i));
      bytes += row.getBytes(UTF_8).length;
      if (bytes > MOST_BYTES) {
        out.line("\nAnd " + (warningsFirst.size() - i) + " more, for which a summary has no room.");
        return;
      }
      out.line(row);
    }
  }

  private String row(Finding finding) {
    String place = paths.of(finding.text().path()) + ":" + finding.text().line(finding.start());
    return Markdown.row(
        List.of(finding.level().id(), code(place), code(finding.message()), finding.rule().id()));
  }
}
