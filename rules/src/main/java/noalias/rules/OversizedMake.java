package noalias.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import noalias.finding.Finding;
import noalias.finding.ProfileRule;
import noalias.finding.RuleText;
import noalias.profile.match.Hotspots;
import noalias.rules.oversized.OversizedFindings;

/** A constant capacity or hint on the heap, of which the code may use little. */
final class OversizedMake implements ProfileRule {
  @Override
  public String id() {
    return "oversized-make";
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A heap profile shows that a constant capacity is costly, and rarely outgrown.",
        """
        A `make` with a large constant capacity allocates all of it, however short the slice stays. A
        heap profile shows what those arrays cost and whether they are outgrown, but not how full they
        get. `noalias measure --fix` finds that out: it tries smaller capacities, and keeps the one
        that makes the benchmarks allocate least.
        """,
        """
        ### Example

        ```go
        func newBlock() *Block {
        	return &Block{code: make([]uint32, 0, 1024)}
        }
        ```

        If most blocks have a few instructions, use instead:

        ```go
        func newBlock() *Block {
        	return &Block{code: make([]uint32, 0, 64)}
        }
        ```

        With `--profile` alone the finding is a note, unless nothing ever appends to the slice.

        ### Fix safety

        There is a fix only if no code in the module depends on the capacity, and no slice would
        allocate more than three times what it does now. Where possible, the fix also makes a slice
        that outgrows the new capacity grow to the old capacity in one step.
        """);
  }

  @Override
  public List<Finding> check(Hotspots hotspots, double share, Set<Path> fixed) {
    return new OversizedFindings(this, hotspots, share, false).all();
  }

  @Override
  public List<Finding> trials(Hotspots hotspots, double share) {
    return new OversizedFindings(this, hotspots, share, true).all();
  }
}
