package noalias.check;

import java.util.ArrayList;
import java.util.List;
import noalias.census.Counter;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.site.CauseKind;

/** What checking found, in one file or in all of them. */
public final class Outcome {
  final List<Finding> findings = new ArrayList<>();
  final List<Rewrite> rewrites = new ArrayList<>();

  /** The misses that only {@code --all} reports, by their first cause. */
  final Counter<CauseKind> otherMisses = new Counter<>();

  int files;
  int suppressed;

  /** Sorted by file and position. */
  public List<Finding> findings() {
    return findings;
  }

  public int warnings() {
    int warnings = 0;
    for (Finding finding : findings) {
      warnings += finding.level() == Level.WARNING ? 1 : 0;
    }
    return warnings;
  }

  void add(Outcome other) {
    findings.addAll(other.findings);
    rewrites.addAll(other.rewrites);
    files += other.files;
    suppressed += other.suppressed;
    otherMisses.addAll(other.otherMisses);
  }
}
