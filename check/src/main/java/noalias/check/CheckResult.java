package noalias.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import noalias.check.snapshot.ConfiguredFile;
import noalias.config.Key;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.fix.Fix;

/** What checking found, in one file or in all of them. It holds on to no analysis. */
public final class CheckResult {
  private final List<Finding> findings = new ArrayList<>();
  private final List<FixedFile> fixedFiles = new ArrayList<>();
  private final List<Finding> hotToFix = new ArrayList<>();
  private int files;
  private int suppressed;
  private boolean fails;
  private boolean complete = true;
  private boolean toolchainFrees = true;

  CheckResult() {}

  /** That of a file which was checked in full, and has these findings. */
  public CheckResult(ConfiguredFile subject, List<Finding> found, int suppressed) {
    found.forEach(finding -> findings.add(finding.settled()));
    this.files = 1;
    this.suppressed = suppressed;
    toolchainFrees = subject.file().context().frees();
    fails =
        found.stream().anyMatch(finding -> finding.level() == Level.WARNING)
            && !subject.configuration().isOn(Key.EXIT_ZERO);
  }

  CheckResult(FileCheck check, boolean fix, boolean withCauses) {
    this(
        check.subject(),
        check.findingsToFix().stream()
            .map(each -> withCauses ? each : each.because(List.of()))
            .toList(),
        check.suppressed());
    for (Finding finding : check.findings()) {
      Fix hot = finding.profile() == null ? null : finding.fix();
      if (hot != null && (hot.safe() || check.subject().configuration().isOn(Key.UNSAFE_FIXES))) {
        hotToFix.add(finding);
      }
    }
    FixedFile fixed = fix ? check.fixAll() : null;
    if (fixed != null) {
      fixedFiles.add(fixed);
    }
    files = check.analysis().source().error() == null ? 1 : 0;
    complete = check.analysis().failures().isEmpty();
  }

  public static CheckResult sum(Collection<CheckResult> parts) {
    CheckResult total = new CheckResult();
    parts.forEach(total::add);
    return total;
  }

  /** Whether there was no declaration that could not be checked. */
  public boolean isComplete() {
    return complete;
  }

  /** Sorted by file and position, or with a profile the worst first. */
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

  /** Whether there is a warning in a file whose configuration does not say {@code exit-zero}. */
  public boolean fails() {
    return fails;
  }

  /** Whether the toolchain of every file really frees. */
  public boolean toolchainFrees() {
    return toolchainFrees;
  }

  /** Puts the worst first. With {@code fix}, also adds the fixes that rest on a profile. */
  void rank(boolean fix) {
    findings.sort(HotFindings::byWaste);
    if (fix) {
      addHotFixes();
    }
  }

  /** A file that other fixes have changed gets these in the next round. */
  private void addHotFixes() {
    hotToFix.sort(HotFindings::byWaste);
    HotFixes fixes = new HotFixes();
    for (Finding finding : hotToFix) {
      fixes.add(finding);
    }
    Map<Path, FixedFile> byPath = new TreeMap<>();
    for (List<FixedFile> files : List.of(fixes.files(), fixedFiles)) {
      for (FixedFile file : files) {
        byPath.put(file.original().path(), file);
      }
    }
    fixedFiles.clear();
    fixedFiles.addAll(byPath.values());
  }

  void add(CheckResult other) {
    findings.addAll(other.findings);
    fixedFiles.addAll(other.fixedFiles);
    hotToFix.addAll(other.hotToFix);
    files += other.files;
    suppressed += other.suppressed;
    fails |= other.fails;
    complete &= other.complete;
    toolchainFrees &= other.toolchainFrees;
  }
}
