package noalias.rules;

import java.util.List;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;

final class PointerElements implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.POINTER_ELEMENTS;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "Arrays whose elements hold pointers are not freed.",
        """
        The compiler frees only arrays without pointers. Strings, slices, maps, channels, functions
        and interfaces all hold one, and so does any struct or array that contains them. Go's source
        marks this limit as temporary.
        """,
        """
        ### Example

        ```go
        var names []string
        for _, user := range users {
        	names = append(names, user.Name)
        }
        ```

        Preallocation works for any element type:

        ```go
        names := make([]string, 0, len(users))
        for _, user := range users {
        	names = append(names, user.Name)
        }
        ```

        This is reported only with `--all`. `noalias stats` counts the appends that would be freed
        without the limit.

        ### Fix safety

        Preallocation is safe where the count cannot be negative, and nothing can tell a nil slice
        from an empty one or counts on the old array. Otherwise it needs `--unsafe-fixes`.
        """);
  }

  @Override
  public String label(Miss miss, Cause cause) {
    return cause.detail() + " holds pointers";
  }

  @Override
  public String clause(Miss miss, Cause cause, String lines) {
    return "its elements (" + cause.detail() + ") hold pointers";
  }

  @Override
  public String explain(Miss miss, List<Cause> causes) {
    return "The element type, "
        + causes.get(0).detail()
        + ", holds pointers, and the compiler frees only arrays without any."
        + (Boolean.TRUE.equals(miss.site().proved())
            ? " It does prove that nothing else holds the array."
            : "");
  }
}
