package noalias.lsp;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Related;
import noalias.site.FileSites;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;

/** Findings in the protocol's terms. */
final class Diagnostics {
  static final String SOURCE = "noalias";

  private Diagnostics() {}

  /** Also what could not be checked, but for a syntax error, which gopls shows. */
  static List<Diagnostic> of(OpenFile file) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (Finding finding : file.check().findings()) {
      diagnostics.add(of(finding, file.document()));
    }
    FileSites analysis = file.check().analysis();
    for (FileSites.Failure failure : analysis.failures()) {
      if (analysis.source().error() == null) {
        Range at = file.document().range(failure.offset(), failure.offset());
        diagnostics.add(new Diagnostic(at, failure.message(), DiagnosticSeverity.Warning, SOURCE));
      }
    }
    return diagnostics;
  }

  static Diagnostic of(Finding finding, Document document) {
    Diagnostic diagnostic =
        new Diagnostic(
            document.range(finding.start(), finding.end()),
            finding.message(),
            finding.level() == Level.WARNING
                ? DiagnosticSeverity.Warning
                : DiagnosticSeverity.Information,
            SOURCE,
            finding.rule().id());
    List<DiagnosticRelatedInformation> blockers = new ArrayList<>();
    for (Related related : finding.related()) {
      Location place = new Location(document.uri(), document.range(related.start(), related.end()));
      blockers.add(new DiagnosticRelatedInformation(place, related.label()));
    }
    diagnostic.setRelatedInformation(blockers);
    return diagnostic;
  }
}
