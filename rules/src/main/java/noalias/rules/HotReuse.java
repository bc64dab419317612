package noalias.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import noalias.finding.Finding;
import noalias.finding.ProfileRule;
import noalias.finding.RuleText;
import noalias.profile.match.Hotspots;
import noalias.rules.reuse.ReuseFindings;

/** A slice, map or buffer that a heap profile shows to be made anew where it could be kept. */
final class HotReuse implements ProfileRule {
  @Override
  public String id() {
    return "hot-reuse";
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A heap profile shows that a slice, map or buffer is made anew where it could be kept.",
        """
        A slice, map or `bytes.Buffer` that is made in each iteration of a loop, or assigned to a field
        again and again, becomes garbage each time. If nothing else holds the old one, empty it and use
        it again. The rule needs a heap profile, given with `--profile` or recorded by `noalias measure`.
        """,
        """
        ### Example

        ```go
        for _, line := range lines {
        	var at []int
        	// ... appends to at, and reads it
        }
        ```

        Use instead:

        ```go
        var at []int
        for _, line := range lines {
        	at = at[:0]
        	// ... appends to at, and reads it
        }
        ```

        The finding is a warning if it has a fix. It is a note if noalias cannot tell whether something
        keeps the memory, or if only a `sync.Pool` could keep it between calls.

        ### Fix safety

        There is a fix only if noalias can tell that no code keeps the memory, reads its capacity or
        sees its old elements. The fix needs `--unsafe-fixes` because its gain rests on the profiled
        workload. `noalias measure --fix` keeps it only if it measures better.
        """);
  }

  @Override
  public List<Finding> check(Hotspots hotspots, double share, Set<Path> fixed) {
    return new ReuseFindings(this, hotspots, share, false).all(fixed);
  }

  @Override
  public List<Finding> trials(Hotspots hotspots, double share) {
    return new ReuseFindings(this, hotspots, share, true).all(Set.of());
  }
}
