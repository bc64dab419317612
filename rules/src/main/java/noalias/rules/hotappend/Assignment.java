package noalias.rules.hotappend;

import java.math.BigInteger;
import noalias.profile.match.SourceDeclaration;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A place where a variable or field is declared or assigned.
 *
 * @param value what it is given there, if it is given a value of its own
 */
record Assignment(SourceDeclaration body, Expr expression, @Nullable Expr value) {
  /** As {@code q = q[1:]} and {@code s = append(s[:n:n], x)} do. */
  boolean cutsRoom() {
    Facts facts = body.facts();
    Expr kept = value;
    if (kept instanceof Expr.Call call
        && facts.calls(call, Builtin.APPEND)
        && !call.arguments().isEmpty()) {
      kept = call.arguments().get(0).unparen();
    }
    return kept instanceof Expr.Slice part
        && (part.max() != null
            || (part.low() != null
                && part.high() == null
                && !BigInteger.ZERO.equals(facts.integerOf(part.low()))));
  }
}
