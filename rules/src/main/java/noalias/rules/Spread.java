package noalias.rules;

import java.util.List;
import noalias.finding.RuleText;
import noalias.inspect.Nodes;
import noalias.site.Cause;
import noalias.site.CauseKind;
import org.jspecify.annotations.Nullable;

final class Spread implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.SPREAD;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "An append that spreads another slice never frees.",
        """
        The compiler translates `append(s, xs...)` in an earlier step than other appends, and that
        step never frees the outgrown array, even where it is proved that nothing else holds it.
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

        Or add up the lengths first and preallocate. Appending one element at a time would free, but
        gives up copying in bulk.

        ### Fix safety

        There is no fix.
        """);
  }

  @Override
  public String label(Miss miss, Cause cause) {
    return "a spread never frees";
  }

  @Override
  public String clause(Miss miss, Cause cause, String lines) {
    String spread = Nodes.quote(miss.code().text(), cause.start(), cause.end());
    return "the append spreads " + spread + " (" + lines + ")";
  }

  @Override
  public @Nullable String advice(Miss miss) {
    return miss.growth() == null ? null : "if it is hot, add up the lengths and size it once";
  }

  @Override
  public String explain(Miss miss, List<Cause> causes) {
    return "The append on "
        + miss.lines(causes)
        + " spreads its last argument. The compiler translates that form in a step that never frees.";
  }
}
