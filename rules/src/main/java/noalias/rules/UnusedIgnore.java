package noalias.rules;

import noalias.finding.Rule;
import noalias.finding.RuleText;
import noalias.finding.Screening;

/** Only the text: the finding comes from where suppressions are applied. */
final class UnusedIgnore implements Rule {
  @Override
  public String id() {
    return "unused-ignore";
  }

  @Override
  public boolean mayApply(Screening declaration) {
    return false;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A //noalias:ignore comment suppresses nothing.",
        """
        A `//noalias:ignore` comment that suppresses nothing misleads readers, and may hide the next
        finding on its line. Its finding may be gone, or it may name the wrong rule. Remove it,
        correct it, or move it to the line of the finding. The rule also reports a misspelt
        directive, such as `//noalias:ignor`.
        """,
        """
        ### Example

        ```go
        var out []int
        for v := range in {
        	out = append(out, v) //noalias:ignore named-result the API documents the name
        }
        ```

        `out` is no longer a named result, so the comment can go. A comment that only `--all` needs
        counts as used. `//nolint` and `//lint:ignore` belong to other tools too, and are never
        reported.

        ### Fix safety

        There is no fix.
        """);
  }
}
