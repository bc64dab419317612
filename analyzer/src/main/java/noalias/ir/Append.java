package noalias.ir;

import noalias.syntax.Expr;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A call of the builtin {@code append}. */
public final class Append extends Ir {
  public final Expr.Call call;

  /** Whether a verdict is wanted for it: false in the body of a function read as a callee. */
  public final boolean isSite;

  /** If its operand is an enclosing function's variable, the closure that makes it so. */
  public final @Nullable Func capturedBy;

  public Append(Expr.Call call, Type type, Ir[] arguments, boolean isSite, Func in) {
    super(Op.OAPPEND, type, call, arguments);
    this.call = call;
    this.isSite = isSite;
    this.capturedBy = arguments[0] instanceof Name name ? capturer(name.variable, in) : null;
  }

  /** A function literal if there is one on the way, since the user can see it as a function. */
  private static @Nullable Func capturer(Variable variable, Func in) {
    Func found = null;
    for (Func func = in; func != null && func != variable.owner; func = func.parent) {
      found = found == null || found.kind == Func.Kind.RANGE_BODY ? func : found;
    }
    return found;
  }
}
