package noalias.report;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;

/**
 * The order in which a person sees findings. Each part keeps the order of the report.
 *
 * @param inFull the warnings, and the worst of the notes that a profile has weighed
 * @param inBrief the other notes
 */
public record DisplayOrder(List<Finding> inFull, List<Finding> inBrief) {
  /** A weighed note is shown in full if it is among the first {@code worst} findings. */
  public static DisplayOrder of(List<Finding> findings, int worst) {
    DisplayOrder parts = new DisplayOrder(new ArrayList<>(), new ArrayList<>());
    for (Finding finding : findings) {
      boolean costly = finding.profile() != null && parts.inFull.size() < worst;
      boolean prominent = costly || finding.level() == Level.WARNING;
      (prominent ? parts.inFull : parts.inBrief).add(finding);
    }
    return parts;
  }

  public List<Finding> all() {
    List<Finding> all = new ArrayList<>(inFull);
    all.addAll(inBrief);
    return all;
  }
}
