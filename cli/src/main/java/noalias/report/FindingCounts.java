package noalias.report;

import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.fix.Fix;

/**
 * What a report holds.
 *
 * @param aboutFreeing whether any finding matters only on a toolchain that frees
 */
public record FindingCounts(
    int warnings, int notes, int safeFixes, int unsafeFixes, boolean aboutFreeing) {
  public static FindingCounts of(List<Finding> findings) {
    int warnings = 0;
    int safe = 0;
    int unsafe = 0;
    boolean aboutFreeing = false;
    for (Finding finding : findings) {
      Fix fix = finding.fix();
      warnings += finding.level() == Level.WARNING ? 1 : 0;
      safe += fix != null && fix.safe() ? 1 : 0;
      unsafe += fix != null && !fix.safe() ? 1 : 0;
      aboutFreeing |= finding.rule().isAboutFreeing();
    }
    return new FindingCounts(warnings, findings.size() - warnings, safe, unsafe, aboutFreeing);
  }
}
