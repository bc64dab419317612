package noalias.query.flow;

import noalias.query.DeclarationIndex;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * What one mention of a slice leads to, once it has been resliced and converted.
 *
 * @param value the outermost expression that is still the slice, or a part of it
 * @param role what is done with that expression
 */
public record Use(DeclarationIndex code, Expr value, Role role) {
  public static Use of(DeclarationIndex code, Expr mention) {
    Role role = code.facts().roleOf(mention);
    if (code.user(mention) instanceof Expr outer
        && (role == Role.SLICED
            || (role == Role.CONVERTED && code.facts().structureOf(outer) instanceof Type.Slice))) {
      return of(code, outer);
    }
    return new Use(code, mention, role);
  }

  /** The call that the slice is an operand of. */
  public Expr.@Nullable Call call() {
    return code.user(value) instanceof Expr.Call call ? call : null;
  }
}
