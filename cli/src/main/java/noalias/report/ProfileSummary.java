package noalias.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import noalias.profile.match.Hotspot;
import noalias.profile.match.Hotspots;
import noalias.profile.pprof.Units;
import noalias.terminal.Layout;

/** The last words on a profile: how much of it was outgrown, and how much was out of sight. */
public final class ProfileSummary {
  /** The packages that are not selected are worth a word from this share on. */
  private static final double WORTH_SELECTING = 0.05;

  private ProfileSummary() {}

  /** {@code selected} has the import paths that the user's patterns match. */
  public static List<String> closingLines(Hotspots hotspots, Set<String> selected) {
    List<String> lines = new ArrayList<>(List.of(outgrown(hotspots)));
    Map<String, Long> others = new TreeMap<>(hotspots.lines().unselectedPackages());
    others.keySet().removeAll(selected);
    double share =
        (double) others.values().stream().mapToLong(Long::longValue).sum() / hotspots.totalBytes();
    if (share >= WORTH_SELECTING) {
      lines.add(
          "check ./... from the module's root to see the "
              + Units.percent(share)
              + " of the profile that is in "
              + Collections.max(others.entrySet(), Map.Entry.comparingByValue()).getKey()
              + (others.size() == 1
                  ? ""
                  : " and " + Layout.count(others.size() - 1, "more package")));
    }
    return lines;
  }

  private static String outgrown(Hotspots hotspots) {
    double outgrown = hotspots.ranked().stream().mapToDouble(Hotspot::outgrown).sum();
    long unplaced = hotspots.unplacedBytes();
    return "of "
        + Units.bytes(hotspots.totalBytes())
        + " in the profile, the checked code wasted "
        + Units.bytes(Math.round(outgrown))
        + " ("
        + Units.percent(outgrown / hotspots.totalBytes())
        + ") on regrowing slices"
        + (unplaced == 0
            ? ""
            : "; could not place " + Units.bytes(unplaced) + ", since that code has changed");
  }
}
