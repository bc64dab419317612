package noalias.report;

import static noalias.terminal.Layout.count;

import java.util.ArrayList;
import java.util.List;
import noalias.check.CheckResult;
import noalias.finding.Finding;
import noalias.finding.Level;

/** The last words on stderr: what was reported, and what can be done about it. */
public final class ClosingLine {
  private static final String EXPERIMENT =
      "runtimefreegc is a Go experiment that reuses the arrays that slices outgrow; try it with \"noalias go test -bench .\"";

  private ClosingLine() {}

  /** The counts come last, after a word on the experiment if a finding needs it and Go lacks it. */
  public static List<String> of(CheckResult result) {
    List<Finding> findings = result.findings();
    int suppressed = result.suppressed();
    List<Finding> warnings =
        findings.stream().filter(each -> each.level() == Level.WARNING).toList();
    List<Finding> notes = findings.stream().filter(each -> each.level() == Level.NOTE).toList();
    String last =
        "checked "
            + count(result.files(), "file")
            + ": "
            + (warnings.isEmpty() ? "no warnings" : withFixes(warnings, "warning"))
            + (notes.isEmpty() ? "" : " and " + withFixes(notes, "note"))
            + (suppressed == 0 ? "" : "; " + suppressed + " suppressed");
    return !result.toolchainFrees() && FindingCounts.of(findings).aboutFreeing()
        ? List.of(EXPERIMENT, last)
        : List.of(last);
  }

  /** Each level counts its own fixes, since only those of the warnings make the run pass. */
  private static String withFixes(List<Finding> findings, String level) {
    FindingCounts counts = FindingCounts.of(findings);
    int safe = counts.safeFixes();
    List<String> fixes = new ArrayList<>();
    if (safe > 0) {
      fixes.add(safe + " fixable with --fix");
    }
    if (counts.unsafeFixes() > 0) {
      fixes.add(
          counts.unsafeFixes()
              + (safe > 0 ? " more with" : " fixable only with")
              + " --unsafe-fixes");
    }
    return count(findings.size(), level)
        + (fixes.isEmpty() ? "" : " (" + String.join(", ", fixes) + ")");
  }
}
