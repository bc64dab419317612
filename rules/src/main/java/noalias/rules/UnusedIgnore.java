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
        A `//noalias:ignore` comment whose finding is gone, or that names another rule than the one
        that reports there, misleads readers and would hide the next finding on its line. Remove it,
        or move it to the line of the append or defer.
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
