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
    } else {
      recordStores(code);
    }
  }

  /** Records the stores of one statement, and nothing in its operands. */
  public static void recordStores(Ir code) {
    Ir[] kids = code.kids;
    switch (code.op) {
      case OADDR -> {
        if (kids[0].outerValue() instanceof Name name) {
          name.variable.addressTaken = true;
        }
      }
      case OAS -> store(kids[0], kids[1]);
      case OAS2 -> {
        for (int i = 0; i < kids[0].kids.length; i++) {
          store(kids[0].kids[i], kids[1].kids[i]);
        }
      }
      case OAS2FUNC -> storeResults(kids[0].kids, kids[1].kids[0]);
      case OASOP -> store(kids[0], opaque(kids[0].type, code));
      case ORANGE -> {
        List<Type> types = Loop.iterationTypes(kids[0].type);
        store(kids[1], opaque(types.get(0), code));
        store(kids[2], opaque(types.get(1), code));
      }
      case OSWITCH -> {
        for (int i = 1; i < kids.length && kids[0].op == Op.OTYPESW; i++) {
          store(kids[i].kids[0], kids[0].kids[1]);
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
