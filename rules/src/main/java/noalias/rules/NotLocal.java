package noalias.rules;

import java.util.List;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;

final class NotLocal implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.NOT_LOCAL;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "The slice is not a local variable, so runtimefreegc cannot reuse its old arrays.",
        """
        Go's `runtimefreegc` experiment frees a slice's old arrays only if the function itself
        declares the slice. Other code may still hold the array of a parameter, a field, an element,
        a package-level variable or a variable captured from an enclosing function.
        """,
        """
        ### Example

        ```go
        for _, w := range words {
        	index.widths = append(index.widths, len(w))
        }
        ```

        If the slice starts empty, build it in a local and store it once:

        ```go
        widths := make([]int, 0, len(words))
        for _, w := range words {
        	widths = append(widths, len(w))
        }
        index.widths = widths
        ```

        Do not change a buffer that is reused or that callers pass in, since it seldom grows at all.
        This is reported only with `--all`.

        ### Fix safety

        There is no fix.
        """);
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return miss.slice()
        + " is "
        + switch (cause.form()) {
          case PARAMETER -> "a parameter";
          case GLOBAL -> "a package-level variable";
          case CAPTURED -> "captured by a closure";
          case FIELD -> "a field";
          case ELEMENT -> "an element of another value";
          case TYPE_SWITCH_VARIABLE -> "the variable of a type switch";
          default -> "reached through a pointer";
        };
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return label(miss, causes.get(0))
        + ", so other code may hold its array. The compiler frees the arrays of a function's own local variables only.";
  }
}
