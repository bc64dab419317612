package noalias.inline;

import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** Finds the function that a call is certain to reach. */
public final class Targets {
  private Targets() {}

  /**
   * The value that an expression always has, looking through variables that are never reassigned.
   *
   * @param throughInlined whether to see the results of calls that have been inlined
   */
  public static Ir staticValue(Ir expression, boolean throughInlined) {
    Ir value = expression;
    while (true) {
      if (value.op == Op.OCONVNOP || value.op == Op.MAYBE_CONV) {
        value = value.operand();
      } else if (throughInlined
          && value instanceof Call call
          && call.op == Op.OINLCALL
          && call.inlinedResults().length == 1) {
        value = call.inlinedResults()[0];
      } else if (value instanceof Name name
          && name.variable.storage == Variable.Storage.PAUTO
          && name.variable.initialValue != null
          && !name.variable.reassigned
          && !name.variable.addressTaken) {
        value = name.variable.initialValue;
      } else {
        return value;
      }
    }
  }

  /** Whether a value is one known function. A method value is a closure over its receiver. */
  public static boolean isKnown(Ir value) {
    return value instanceof Closure || (value instanceof FuncRef && value.op != Op.OMETHVALUE);
  }

  /** A {@link FuncRef}, a {@link Closure}, something unresolved that may be either, or null. */
  static @Nullable Ir of(Ir function, Func caller, boolean throughInlined) {
    Ir value = staticValue(function, throughInlined);
    if (value instanceof Closure closure) {
      return closure.func.capturesAnything() && closure.func.parent != caller ? null : value;
    }

    boolean unresolvedResult = throughInlined && value instanceof Call call && call.doubt != null;
    return isKnown(value) || value.op == Op.UNKNOWN || unresolvedResult ? value : null;
  }

  /** What keeps an unresolved target from being known. */
  static String describe(Ir target) {
    if (target instanceof Call call && call.doubt != null) {
      return call.doubt;
    }
    return Unresolved.from(target.type).what();
  }
}
