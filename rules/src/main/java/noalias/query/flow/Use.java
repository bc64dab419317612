package noalias.query.flow;

import noalias.query.DeclarationIndex;
import noalias.query.ReadOnlyCalls;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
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

  /** Whether it reads the capacity, appends, or may reslice beyond the length. */
  public boolean seesCapacity() {
    Expr.Call call = call();
    return role == Role.CAPACITY
        || role == Role.APPENDED_TO
        || mayPassLength(value)
        || (role == Role.PASSED
            && call != null
            && ReadOnlyCalls.appendsTo(code.facts(), call, value));
  }

  /** Whether it reads or writes the elements, and keeps nothing. */
  public boolean seesOnlyElements() {
    Expr.Call call = call();
    return role.showsOnlyElements()
        || (role == Role.PASSED
            && call != null
            && !(code.user(call) instanceof Stmt.Defer || code.user(call) instanceof Stmt.Go)
            && ReadOnlyCalls.seesOnlyElements(code.facts(), call, value));
  }

  private boolean mayPassLength(Expr slice) {
    if (!(slice.unparen() instanceof Expr.Slice part)) {
      return slice.unparen() instanceof Expr.Call call
          && code.facts().isType(call.function())
          && mayPassLength(call.arguments().get(0));
    }
    return Reslices.mayPassLength(code, part) || mayPassLength(part.operand());
  }
}
