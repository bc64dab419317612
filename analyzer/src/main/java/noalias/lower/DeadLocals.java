package noalias.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;

/**
 * The compiler's {@code deadlocals} pass, run after inlining. It removes copies and closures that
 * are stored only in variables that nothing reads.
 */
public final class DeadLocals {
  /** An assignment that counts only if its target turns out to be read. */
  @SuppressWarnings("ArrayRecordComponent") // They are the slots to overwrite.
  private record Store(Ir[] targets, int target, Ir[] values, int value) {}

  private final Set<Variable> read = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Variable, List<Store>> waiting = new IdentityHashMap<>();
  private final List<Store> discarded = new ArrayList<>();

  private DeadLocals() {}

  /** Takes a declared function, and covers its closures. */
  public static void remove(Func func) {
    DeadLocals pass = new DeadLocals();
    pass.visit(func.body);
    pass.waiting.values().forEach(pass.discarded::addAll);
    for (Store store : pass.discarded) {
      Ir target = store.targets()[store.target()];
      store.targets()[store.target()] = Global.blank(target.at);
      store.values()[store.value()] = Literal.integer(0, target.at);
    }
  }

  private void visit(Ir node) {
    if (node instanceof Name name) {
      markRead(name.variable);
    } else if (node.op == Op.OAS) {
      assign(new Store(node.kids, 0, node.kids, 1), false);
    } else if (node.op == Op.OAS2) {
      Ir[] targets = node.targets();
      boolean allBlank = true;
      for (Ir target : targets) {
        allBlank &= Global.isBlank(target);
      }
      for (int i = 0; i < targets.length; i++) {
        assign(new Store(targets, i, node.values(), i), !allBlank);
      }
    } else if (node.op != Op.ODCL) {
      for (Ir statement : node.init) {
        visit(statement);
      }
      for (Ir kid : node.kids) {
        visit(kid);
      }
      if (node instanceof Closure closure) {
        closure.func.captured.forEach(this::markRead);
        visit(closure.func.body);
      }
    }
  }

  private void markRead(Variable variable) {
    if (read.add(variable)) {
      List<Store> stores = waiting.remove(variable);
      for (int i = 0; stores != null && i < stores.size(); i++) {
        visit(stores.get(i).values()[stores.get(i).value()]);
      }
    }
  }

  private void assign(Store store, boolean blankDiscards) {
    Ir target = store.targets()[store.target()];
    Ir value = store.values()[store.value()];
    if (isInert(value) && blankDiscards && Global.isBlank(target)) {
      discarded.add(store);
    } else if (isInert(value)
        && target instanceof Name name
        && name.variable.storage != Variable.Storage.PPARAMOUT
        && !read.contains(name.variable)) {
      waiting.computeIfAbsent(name.variable, variable -> new ArrayList<>()).add(store);
    } else {
      if (target.op != Op.ONAME) {
        visit(target);
      }
      visit(value);
    }
  }

  private static boolean isInert(Ir value) {
    return value.init.length == 0
        && switch (value.op) {
          case ABSENT, ONAME, OLITERAL, ONIL, OCLOSURE -> true;
          default -> false;
        };
  }
}
