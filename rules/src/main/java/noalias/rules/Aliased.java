package noalias.rules;

import java.util.List;
import noalias.finding.RuleText;
import noalias.inspect.Code;
import noalias.inspect.Nodes;
import noalias.inspect.Variable;
import noalias.inspect.Write;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

final class Aliased implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.ALIASED;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "Another use of the slice may keep its old array.",
        """
        Between a slice's declaration and the end of the loop that grows it, the compiler accepts
        only `len(s)`, `cap(s)`, `s = append(s, ...)` and the assignment of a `make` or a literal.
        Any other mention counts as an alias, even a harmless one such as `s[i]`, `s == nil`,
        `var s []T = nil` or an early `return s`. Uses after the loop do not matter.
        """,
        """
        ### Example

        ```go
        var out []int
        if len(in) == 0 {
        	return out
        }
        for v := range in {
        	out = append(out, v)
        }
        ```

        Use instead:

        ```go
        var out []int
        if len(in) == 0 {
        	return nil
        }
        for v := range in {
        	out = append(out, v)
        }
        ```

        Where the loop reads `out[len(out)-1]`, keep that element in a variable of its own. Leave a
        reused buffer (`s = s[:0]`) or a stack as it is: reuse saves more than freeing does.

        ### Fix safety

        The fixes are safe: a needless `= nil` is dropped, and `return s` becomes `return nil` where
        `s` can only be nil and the result is a slice, not an interface.
        """);
  }

  @Override
  public String label(Miss miss, Cause cause) {
    return miss.slice() + " " + use(miss.code(), cause);
  }

  @Override
  public String clause(Miss miss, Cause cause, String lines) {
    return "it " + use(miss.code(), cause) + " (" + lines + ")";
  }

  private static String use(Code code, Cause cause) {
    Expr.Name name = code.nameAt(cause.start());
    if (name == null) {
      return code.text().slice(cause.start(), cause.end()).equals("return")
          ? "is returned early"
          : "is used";
    }
    Expr mention = code.parenthesized(name);
    Node user = code.parent(mention);
    if (Variable.isTarget(code, mention)
        || (user instanceof Decl.ValueSpec spec
            && Spans.indexAt(spec.names(), name.start()) >= 0)) {
      return assignment(code, name);
    } else if (user instanceof Expr.Call call) {
      return "is passed to " + Nodes.quote(code.text(), call.function());
    } else if (user instanceof Expr.Unary unary && unary.operator() == Operator.AND) {
      return "has its address taken";
    } else if (user instanceof Expr.Index) {
      return "is indexed";
    } else if (user instanceof Expr.Slice) {
      return "is sliced";
    } else if (user instanceof Expr.Binary) {
      return "is compared with nil";
    } else if (user instanceof Expr.Selector) {
      return "is a method's receiver";
    } else if (user instanceof Stmt.Range) {
      return "is ranged over";
    }
    return user instanceof Stmt.Return ? "is returned early" : "is copied";
  }

  private static String assignment(Code code, Expr.Name target) {
    Variable variable = code.variable(target);
    return switch (variable == null
        ? Write.Kind.FOREIGN
        : Write.of(code, variable, target).kind()) {
      case NIL -> "is assigned nil";
      case SMALL, SIZED -> "is assigned through a conversion";
      case APPEND, FOREIGN -> "is assigned from elsewhere";
    };
  }

  @Override
  public String explain(Miss miss, List<Cause> causes) {
    return miss.slice()
        + " is mentioned on "
        + miss.lines(causes)
        + ". Until the append, or the end of its loop, the compiler takes every mention but len, cap"
        + " and a fresh make or literal for an alias of the old array.";
  }
}
