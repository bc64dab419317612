package noalias.report;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;

/**
 * The order in which a person sees findings. Each part keeps the order of the report.
 *
 * @param inFull the warnings, and whatever a profile has weighed
 * @param inBrief the other notes
 */
public record Prominence(List<Finding> inFull, List<Finding> inBrief) {
  public static Prominence of(List<Finding> findings) {
    Prominence parts = new Prominence(new ArrayList<>(), new ArrayList<>());
    for (Finding finding : findings) {
      boolean prominent = finding.level() == Level.WARNING || finding.profile() != null;
      (prominent ? parts.inFull : parts.inBrief).add(finding);
    }
    return parts;
  }
}
