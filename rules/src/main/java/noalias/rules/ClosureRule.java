package noalias.rules;

import java.util.List;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;

final class ClosureRule implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.CLOSURE;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A closure keeps runtimefreegc from reusing a slice's old arrays.",
        """
        Go's `runtimefreegc` experiment frees the arrays that a slice outgrows. But it stops at a
        function literal, for every slice that is declared before it, even one that the literal does
        not use. The compiler also turns other code into function literals: the body of a `range`
        over a function, and the call in a `defer` or `go` statement unless it calls a plain
        `func()`.
        """,
        """
        ### Example

        ```go
        var ids []int
        defer mu.Unlock()
        for id := range pending {
        	ids = append(ids, id)
        }
        ```

        Use instead:

        ```go
        defer mu.Unlock()
        var ids []int
        for id := range pending {
        	ids = append(ids, id)
        }
        ```

        ### Fix safety

        The fix is safe: the declaration moves down past the closure, if its initial value is the
        same there. There is none for a closure in the loop.
        """);
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return switch (cause.form()) {
      case DEFER -> "`defer` makes a closure";
      case GO -> "`go` makes a closure";
      case RANGE_OVER_FUNCTION -> "there is a `range` over a function";
      case GENERIC_FUNCTION_VALUE -> "a generic function value makes a closure";
      default -> "there is a closure";
    };
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return "There is a closure on "
        + miss.lines(causes)
        + ". At a closure the compiler gives up on every slice declared so far, even if the closure does not use it. It also makes a closure for a `defer` or `go` statement, and for the body of a `range` over a function.";
  }
}
