package noalias.ir;

import noalias.syntax.Expr;
import noalias.types.Type;

/** A call of the builtin {@code append}. */
public final class Append extends Ir {
  public final Expr.Call call;

  /** Whether a verdict is wanted for it: false in the body of a function read as a callee. */
  public final boolean isSite;

  /** Whether its operand is a variable of an enclosing function. */
  public final boolean ofCapturedVariable;

  public Append(Expr.Call call, Type type, Ir[] arguments, boolean isSite, Func in) {
    super(Op.OAPPEND, type, call, arguments);
    this.call = call;
    this.isSite = isSite;
    this.ofCapturedVariable = arguments[0] instanceof Name name && name.variable.owner != in;
  }
}
