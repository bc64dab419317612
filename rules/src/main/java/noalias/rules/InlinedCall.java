package noalias.rules;

import java.util.List;
import noalias.finding.Message;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;

final class InlinedCall implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.INLINED_CALL;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A call that gets inlined keeps runtimefreegc from reusing a slice's old arrays.",
        """
        Go's `runtimefreegc` experiment frees the arrays that a slice outgrows. But it stops at an
        inlined call, for every slice that is declared before that call. One small call such as
        `fmt.Errorf` or `mu.Lock` between the declaration and the end of the loop is enough, even
        though it never touches the slice.
        """,
        """
        ### Example

        ```go
        var widths []int
        for _, word := range strings.Split(line, " ") {
        	if word != "" {
        		widths = append(widths, len(word))
        	}
        }
        ```

        Use instead:

        ```go
        items := strings.Split(line, " ")
        var widths []int
        for _, word := range items {
        	if word != "" {
        		widths = append(widths, len(word))
        	}
        }
        ```

        If the call must stay in the loop, preallocate the slice to a likely size, or leave the code
        as it is. Keeping a function from being inlined costs more than freeing gains.
        `noalias explain FILE:LINE` shows each callee's cost against the inliner's budget.

        ### Fix safety

        Two fixes are safe. One moves the slice's declaration below the call. The other stores the
        operand of `range` in a variable above that declaration. Breaking out of the loop and
        building the error after it needs `--unsafe-fixes`.
        """);
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return Message.code(cause.subject()) + " is inlined";
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    StringBuilder paragraph = new StringBuilder();
    for (List<Cause> calls : Phrases.group(causes, Cause::subject).values()) {
      Cause.Inlining figures = calls.get(0).inlining();
      paragraph
          .append(Message.code(calls.get(0).subject()))
          .append(" is inlined on ")
          .append(miss.lines(calls));
      if (figures != null) {
        paragraph.append(
            ", since its cost of "
                + figures.cost()
                + " is within the budget of "
                + figures.budget());
      }
      paragraph.append(". ");
    }
    return paragraph
        + "At an inlined call the compiler gives up on every slice declared so far, even if the call does not touch it.";
  }
}
