package noalias.rules;

import java.util.List;
import noalias.finding.Message;
import noalias.finding.RuleText;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Expr;

final class Aliased implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.ALIASED;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "Another use of the slice may keep its old array, so runtimefreegc cannot reuse it.",
        """
        Go's `runtimefreegc` experiment frees a slice's old arrays only if nothing else can hold
        them. From the slice's declaration to the end of the loop that grows it, the compiler allows
        only `len(s)`, `cap(s)`, `s = append(s, ...)` and the assignment of a `make` or a literal.
        It assumes that any other use keeps the array, even a harmless one such as `s[i]`,
        `s == nil`, `var s []T = nil` or an early `return s`. Uses after the loop do not matter.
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

        Where the loop reads `out[len(out)-1]`, keep that element in a variable of its own. Do not
        change a stack or a reused buffer (`s = s[:0]`), since reuse saves more than freeing does.

        ### Fix safety

        The fixes are safe: a needless `= nil` is dropped, and `return s` becomes `return nil` where
        `s` can only be nil and the result is a slice, not an interface.
        """);
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return miss.slice() + " " + use(miss.code(), cause);
  }

  private static String use(DeclarationIndex code, Cause cause) {
    Expr.Name name = code.nameAt(cause.start());
    Local variable = name == null ? null : code.local(name);
    if (name == null || variable == null) {
      return code.text().slice(cause.start(), cause.end()).equals("return")
          ? "is returned early"
          : "is used";
    }
    Role role =
        Nodes.same(name, variable.declaration()) ? Role.ASSIGNED : code.facts().roleOf(name);
    String callee =
        code.user(name) instanceof Expr.Call call ? Message.code(code.quote(call.function())) : "";
    return switch (role) {
      case ASSIGNED -> assignment(Write.of(code, name));
      case ADDRESSED -> "has its address taken";
      case INDEXED, ELEMENT_ASSIGNED, ELEMENT_ADDRESSED -> "is indexed";
      case SLICED -> "is sliced";
      case RANGED -> "is ranged over";
      case COMPARED -> "is compared with nil";
      case RECEIVER -> "is a method's receiver";
      case RETURNED -> "is returned early";
      case CONVERTED, BULK, PASSED, APPENDED_TO ->
          (code.user(name) instanceof Expr.Call call && code.facts().isType(call.function())
                  ? "is converted to "
                  : "is passed to ")
              + callee;
      default -> "is copied";
    };
  }

  private static String assignment(Write write) {
    return switch (write.kind()) {
      case NIL -> "is assigned nil";
      case LITERAL, SMALL, SIZED -> "is assigned through a conversion";
      case APPEND, FOREIGN ->
          write.value() instanceof Expr.Slice ? "is resliced" : "is assigned another slice";
    };
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return miss.slice()
        + " is mentioned on "
        + miss.lines(causes)
        + ". Before the append or the end of its loop, the compiler assumes that any use of the slice may keep its old array. It allows only `len`, `cap`, and assigning a new `make` or literal.";
  }
}
