package noalias.ir;

import java.util.List;
import noalias.types.Type;

/** Records on each variable what is assigned to it, and on each closure what it captures. */
public final class Uses {

  private Uses() {}

  /** Records a piece of new code that stands in {@code func}. */
  public static void record(Ir code, Func func) {
    for (Ir statement : code.init) {
      record(statement, func);
    }
    for (Ir kid : code.kids) {
      record(kid, func);
    }
    if (code instanceof Name name) {
      Func user = func;
      while (user != null && user != name.variable.owner && user.captured.add(name.variable)) {
        user = user.parent;
      }
    } else if (code instanceof Closure closure) {
      func.closures.add(closure.func);
      record(closure.func.body, closure.func);
    } else if (code.kids.length > 0) {
      if (isOperation(code.op) && code.operand() instanceof Name name) {
        name.variable.operatedOn = true;
      }
      recordStores(code);
    }
  }

  private static boolean isOperation(Op op) {
    return switch (op) {
      case OAPPEND, OLEN, OCAP, OINDEX, OSLICE, ORANGE, OADDR -> true;
      default -> false;
    };
  }

  /** Records the stores of one statement, and nothing in its operands. */
  public static void recordStores(Ir code) {
    switch (code.op) {
      case OADDR -> {
        if (code.operand().outerValue() instanceof Name name) {
          name.variable.addressTaken = true;
        }
      }
      case OAS -> store(code.target(), code.value());
      case OAS2 -> {
        for (int i = 0; i < code.targets().length; i++) {
          store(code.targets()[i], code.values()[i]);
        }
      }
      case OAS2FUNC -> storeResults(code.targets(), code.unpacked());
      case OASOP -> store(code.target(), opaque(code.target().type, code));
      case ORANGE -> {
        Loop loop = (Loop) code;
        List<Type> types = Loop.iterationTypes(loop.operand().type);
        store(loop.key(), opaque(types.get(0), code));
        store(loop.element(), opaque(types.get(1), code));
      }
      case OSWITCH -> {
        for (Ir clause : code.isTypeSwitch() ? code.rest() : Ir.NONE) {
          store(clause.binding(), code.subject());
        }
      }
      default -> {}
    }
  }

  private static void storeResults(Ir[] targets, Ir value) {
    for (int i = 0; i < targets.length; i++) {
      Ir target = targets[i];
      if (value instanceof Call) {
        store(
            target, new Ir(Op.ORESULT, target.type, value.at, value, Literal.integer(i, value.at)));
      } else {
        Ir asserted = new Ir(Op.ODOTTYPE, target.type, value.at, value.kids);
        store(target, i == 0 && value.op == Op.ODOTTYPE ? asserted : opaque(target.type, target));
      }
    }
  }

  private static void store(Ir target, Ir value) {
    if (!(target.outerValue() instanceof Name name)) {
      return;
    }
    Variable variable = name.variable;
    if (name.defining) {
      variable.initialValue = value;
    } else {
      variable.reassigned = true;
    }
    if (name == target
        && value.op != Op.ABSENT
        && value.op != Op.ONIL
        && (variable.type.isInterface() || variable.type.underlying() instanceof Type.Signature)) {
      variable.sources.add(value);
    }
  }

  /** A value of which only the type is known. */
  private static Ir opaque(Type type, Ir where) {
    return Ir.leaf(Op.OBUILTIN, type, where.at);
  }
}
