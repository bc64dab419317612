package noalias.report.sarif;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.report.Reporter;
import noalias.rules.Rules;
import noalias.terminal.Output;

/** Writes one SARIF log, cut down if GitHub would reject it whole. */
public final class SarifReporter implements Reporter {
  private final SarifLog log;
  private final UploadLimits limits;
  private final Consumer<String> notice;

  /** {@code notice} is told when results are left out, or when GitHub will hide some. */
  public SarifReporter(Path workingDirectory, String version, Consumer<String> notice) {
    this(
        new SarifLog(new RepositoryUris(workingDirectory), version, Rules.all()),
        UploadLimits.GITHUB,
        notice);
  }

  SarifReporter(SarifLog log, UploadLimits limits, Consumer<String> notice) {
    this.log = log;
    this.limits = limits;
    this.notice = notice;
  }

  @Override
  public void report(List<Finding> findings, Output out) throws IOException {
    int count = Math.min(findings.size(), limits.results());
    String document = log.render(mostSevere(findings, count));
    while (count > 0 && !limits.fits(document)) {
      count = count * 3 / 4;
      document = log.render(mostSevere(findings, count));
    }
    out.write(document);

    if (count < findings.size()) {
      notice.accept(limits.describeCut(count, findings.size()));
    }
    if (count > limits.shown()) {
      notice.accept(limits.describeHidden(count));
    }
  }

  /** Warnings before notes, in their given order. */
  private static List<Finding> mostSevere(List<Finding> findings, int count) {
    int warnings = 0;
    for (Finding finding : findings) {
      if (finding.level() == Level.WARNING && warnings < count) {
        warnings++;
      }
    }
    int notes = count - warnings;
    List<Finding> kept = new ArrayList<>(count);
    for (Finding finding : findings) {
      int room = finding.level() == Level.WARNING ? warnings-- : notes--;
      if (room > 0) {
        kept.add(finding);
      }
    }
    return kept;
  }
}
