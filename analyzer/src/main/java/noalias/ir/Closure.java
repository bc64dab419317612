package noalias.ir;

import noalias.types.Type;

/** A function value made at run time. */
public final class Closure extends Ir {
  public Func func;

  public Closure(Func func, Type type) {
    super(Op.OCLOSURE, type, func.at, NONE);
    this.func = func;
  }
}
