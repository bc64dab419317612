package noalias.report;

import static noalias.terminal.Layout.count;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Finding;

/** The last words on stderr: what was reported, and what can be done about it. */
public final class ClosingLine {
  private static final String EXPERIMENT =
      "freeing needs Go built with GOEXPERIMENT=runtimefreegc (noalias doctor)";

  private ClosingLine() {}

  /** The counts come last, after a word on the experiment if a finding depends on it. */
  public static List<String> of(List<Finding> findings, int files, int suppressed) {
    FindingCounts counts = FindingCounts.of(findings);
    String last = "checked " + count(files, "file") + ": " + words(counts, suppressed);
    return counts.aboutFreeing() ? List.of(EXPERIMENT, last) : List.of(last);
  }

  private static String words(FindingCounts counts, int suppressed) {
    int safe = counts.safeFixes();
    int unsafe = counts.unsafeFixes();
    List<String> attachedComments = new ArrayList<>();
    if (safe > 0) {
      attachedComments.add(safe + " fixable with --fix");
    }
    if (unsafe > 0) {
      attachedComments.add(
          unsafe + (safe > 0 ? " more with" : " fixable only with") + " --unsafe-fixes");
    }
    if (suppressed > 0) {
      attachedComments.add(suppressed + " suppressed");
    }
    return (counts.warnings() == 0 ? "no warnings" : count(counts.warnings(), "warning"))
        + (counts.notes() == 0 ? "" : " and " + count(counts.notes(), "note"))
        + (attachedComments.isEmpty() ? "" : " (" + String.join(", ", attachedComments) + ")");
  }
}
