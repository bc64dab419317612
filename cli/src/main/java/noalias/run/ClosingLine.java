package noalias.run;

import static noalias.terminal.Layout.count;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import noalias.check.Outcome;
import noalias.finding.Finding;
import noalias.patch.Fix;
import noalias.site.CauseKind;

/** The last line on stderr: what was reported, and what was not. */
final class ClosingLine {
  private ClosingLine() {}

  static String of(Outcome outcome) {
    String misses = otherMisses(outcome);
    return "checked "
        + count(outcome.files(), "file")
        + ": "
        + findings(outcome)
        + (misses.isEmpty() ? "" : "; " + misses);
  }

  static boolean isNews(Outcome outcome) {
    return !outcome.findings().isEmpty() || outcome.otherMisses().size() > 0;
  }

  private static String findings(Outcome outcome) {
    int warnings = outcome.warnings();
    int notes = outcome.findings().size() - warnings;
    int safe = 0;
    int unsafe = 0;
    for (Finding finding : outcome.findings()) {
      Fix fix = finding.fix();
      safe += fix != null && fix.safe() ? 1 : 0;
      unsafe += fix != null && !fix.safe() ? 1 : 0;
    }
    List<String> remarks = new ArrayList<>();
    if (safe > 0) {
      remarks.add(safe + " fixable with --fix");
    }
    if (unsafe > 0) {
      remarks.add(unsafe + (safe > 0 ? " more" : " fixable") + " with --fix --unsafe-fixes");
    }
    if (outcome.suppressed() > 0) {
      remarks.add(outcome.suppressed() + " suppressed");
    }
    return (warnings == 0 ? "no warnings" : count(warnings, "warning"))
        + (notes == 0 ? "" : " and " + count(notes, "note"))
        + (remarks.isEmpty() ? "" : " (" + String.join(", ", remarks) + ")");
  }

  private static String otherMisses(Outcome outcome) {
    int total = outcome.otherMisses().size();
    List<String> causes = new ArrayList<>();
    for (CauseKind kind : CauseKind.values()) {
      int misses = Collections.frequency(outcome.otherMisses(), kind);
      if (misses > 0) {
        causes.add(misses + " " + kind.id());
      }
    }
    return total == 0
        ? ""
        : "at least "
            + count(total, "other miss")
            + ", shown by --all: "
            + String.join(", ", causes);
  }
}
