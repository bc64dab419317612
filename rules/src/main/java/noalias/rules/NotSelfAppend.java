package noalias.rules;

import java.util.List;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;

final class NotSelfAppend implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.NOT_SELF_APPEND;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "The result of append goes to another variable, so runtimefreegc cannot reuse the old array.",
        """
        Go's `runtimefreegc` experiment frees a slice's old array only in `s = append(s, ...)`,
        where the assignment overwrites the last reference to it. If the result goes anywhere else,
        `s` still holds the old array.
        """,
        """
        ### Example

        ```go
        return append(line, '\\n')
        ```

        One such append outgrows at most one array, so this seldom matters. It is reported only with
        `--all`.

        ### Fix safety

        There is no fix.
        """);
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return "the result of `append` goes elsewhere";
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return "The result does not replace "
        + miss.slice()
        + ", which goes on holding the old array. The compiler frees only in the form `s = append(s, ...)`.";
  }
}
