package noalias.finding;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import noalias.profile.match.Hotspots;

/** A rule that reports on what a heap profile shows, in all files at once. */
public interface ProfileRule extends Rule {
  /**
   * Each finding carries its {@link Finding#profile}, by which it is ranked and its fix is tried.
   *
   * @param share of all bytes, the least that is worth a finding
   * @param fixed the files that this run has written, which are newer than the profile
   */
  List<Finding> check(Hotspots hotspots, double share, Set<Path> fixed);

  /**
   * The findings whose fixes {@code measure --fix} tries. A benchmark judges each, so they may go
   * beyond what the profile alone supports, and have {@link noalias.fix.Fix#alternatives}.
   */
  default List<Finding> trials(Hotspots hotspots, double share) {
    return check(hotspots, share, Set.of());
  }

  /** The profile leads it to the code, so it needs no declaration analysed beforehand. */
  @Override
  default boolean mayApply(Screening declaration) {
    return false;
  }

  @Override
  default boolean survivesProfile() {
    return true;
  }
}
