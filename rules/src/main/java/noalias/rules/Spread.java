package noalias.rules;

import java.util.List;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;

final class Spread implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.SPREAD;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "The append adds a whole slice, so runtimefreegc cannot reuse the old array.",
        """
        Go's `runtimefreegc` experiment frees the arrays that a slice outgrows, but it does not
        handle the form `append(s, xs...)`. Those arrays are left to the garbage collector, as they
        are without the experiment.
        """,
        """
        ### Example

        ```go
        var all []byte
        for _, chunk := range chunks {
        	all = append(all, chunk...)
        }
        ```

        Use instead:

        ```go
        all := slices.Concat(chunks...)
        ```

        Or add up the lengths first and preallocate. Appending one element at a time would let the
        experiment free the arrays, but is slower than copying in bulk.

        ### Fix safety

        There is no fix.
        """);
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return "`append` is called with `...`";
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return "The append on "
        + miss.lines(causes)
        + " spreads its last argument with `...`, and the compiler has no way to free in that form of `append`.";
  }
}
