package noalias.check;

import java.util.ArrayList;
import java.util.List;
import noalias.config.Key;
import noalias.finding.Finding;
import noalias.finding.Level;

/** What checking found, in one file or in all of them. It holds on to no analysis. */
public final class Outcome {
  private final List<Finding> findings = new ArrayList<>();
  private final List<FixedFile> fixedFiles = new ArrayList<>();
  private int files;
  private int suppressed;
  private boolean fails;

  Outcome() {}

  Outcome(FileCheck check, boolean fix) {
    for (Finding finding : check.findings()) {
      findings.add(finding.settled());
    }
    FixedFile fixed = fix ? check.fixAll() : null;
    if (fixed != null) {
      fixedFiles.add(fixed);
    }
    files = check.analysis().source().error() == null ? 1 : 0;
    suppressed = check.suppressed();
    fails = warnings() > 0 && !check.subject().configuration().isOn(Key.EXIT_ZERO);
  }

  /** Sorted by file and position. */
  public List<Finding> findings() {
    return findings;
  }

  public List<FixedFile> fixedFiles() {
    return fixedFiles;
  }

  public int files() {
    return files;
  }

  public int suppressed() {
    return suppressed;
  }

  public int warnings() {
    int warnings = 0;
    for (Finding finding : findings) {
      warnings += finding.level() == Level.WARNING ? 1 : 0;
    }
    return warnings;
  }

  /** Whether there is a warning in a file whose configuration does not say {@code exit-zero}. */
  public boolean fails() {
    return fails;
  }

  void add(Outcome other) {
    findings.addAll(other.findings);
    fixedFiles.addAll(other.fixedFiles);
    files += other.files;
    suppressed += other.suppressed;
    fails |= other.fails;
  }
}
