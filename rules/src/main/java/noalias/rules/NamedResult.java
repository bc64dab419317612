package noalias.rules;

import java.util.List;
import noalias.finding.RuleText;
import noalias.inspect.Defers;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

final class NamedResult implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.NAMED_RESULT;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A slice that grows in a named result is never freed.",
        """
        The compiler frees outgrown arrays only of a slice that is a local variable. A named result
        is not one, even where it is used exactly like one. Build the slice in a local and return
        that: the signature can keep the name that documents it.
        """,
        """
        ### Example

        ```go
        func Odd(in []int) (hits []int) {
        	for _, v := range in {
        		if v%2 != 0 {
        			hits = append(hits, v)
        		}
        	}
        	return
        }
        ```

        Use instead:

        ```go
        func Odd(in []int) (hits []int) {
        	var hitsBuf []int
        	for _, v := range in {
        		if v%2 != 0 {
        			hitsBuf = append(hitsBuf, v)
        		}
        	}
        	return hitsBuf
        }
        ```

        The finding also lists whatever would still block the slice as a local. It is a warning if
        the elements are pointer-free, and otherwise a note.

        ### Fix safety

        The fix is safe, and a nil result stays nil. There is none where a function literal uses the
        result, its address is taken, or a deferred call may recover from a panic, after which the
        caller would get the result as it was.
        """);
  }

  @Override
  public String label(Miss miss, Cause cause) {
    return cause.detail() + " is a named result";
  }

  @Override
  public String clause(Miss miss, Cause cause, String lines) {
    return "it is a named result (" + lines + ")";
  }

  @Override
  public String explain(Miss miss, List<Cause> causes) {
    return miss.slice()
        + " is a named result, and the compiler only follows local variables. Any other blocker"
        + " here is one that a local would meet too.";
  }

  @Override
  public @Nullable String advice(Miss miss) {
    Growth growth = miss.growth();
    Stmt.Block body = growth == null ? null : Nodes.functionBody(growth.function());
    if (growth == null || body == null || !growth.isPointerFree()) {
      return null;
    } else if (growth.variable().isCaptured() || Defers.mayRecover(miss.code(), body)) {
      return "build it in a local variable if no deferred call needs the partial result";
    }
    return miss.hasOneKindOfCause()
        ? "build it in a local variable that is returned after the loop"
        : "build it in a local variable, clear of the other blockers";
  }
}
