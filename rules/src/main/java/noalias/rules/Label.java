package noalias.rules;

import java.util.List;
import noalias.finding.Message;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;

final class Label implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.LABEL;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A label or goto keeps runtimefreegc from reusing a slice's old arrays.",
        """
        Go's `runtimefreegc` experiment frees the arrays that a slice outgrows. But it stops at a
        label or a `goto`, for every slice that is declared before it. A label that only serves
        `break` or `continue` counts too. From Go 1.22, the compiler also adds a hidden label to a
        three-clause loop whose variable is captured or has its address taken.
        """,
        """
        ### Example

        ```go
        	var primes []int
        next:
        	for n := 2; n < limit; n++ {
        		for d := 2; d*d <= n; d++ {
        			if n%d == 0 {
        				continue next
        			}
        		}
        		primes = append(primes, n)
        	}
        ```

        Use instead:

        ```go
        	var primes []int
        	for n := 2; n < limit; n++ {
        		prime := true
        		for d := 2; prime && d*d <= n; d++ {
        			prime = n%d != 0
        		}
        		if prime {
        			primes = append(primes, n)
        		}
        	}
        ```

        ### Fix safety

        The fix is safe: the declaration moves down past an earlier labelled statement. There is
        none for a label on or in the loop, nor in a function with a `goto`.
        """);
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return switch (cause.form()) {
      case PER_ITERATION_VARIABLE -> "each iteration copies " + Message.code(cause.subject());
      case INLINED_RETURN -> "inlining makes a `goto` of the `return`";
      case GOTO -> "there is a " + Message.code("goto " + cause.subject());
      default -> "there is a label " + Message.code(cause.subject());
    };
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return "There is a label or a goto on "
        + miss.lines(causes)
        + ". The compiler reads the function once, from top to bottom, and gives up there on every"
        + " slice declared so far. It also adds a label to a loop whose variable it must copy for each iteration.";
  }
}
