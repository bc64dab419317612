package noalias.alias;

import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.types.Pointers;
import org.jspecify.annotations.Nullable;

/** Finds where a value can keep a slice's array alive: the pattern of golang/go#80697. */
final class SharedArrays {
  private SharedArrays() {}

  static @Nullable Cause find(Ir value, Variable slice) {
    if (value instanceof Name name && name.variable == slice) {
      return new Cause(CauseForm.ALIASED, name.at, slice.name);
    }
    if (value.op == Op.OLEN || value.op == Op.OCAP || isPlainElement(value)) {
      return null;
    }
    for (Ir[] nodes : new Ir[][] {value.init, value.kids}) {
      for (Ir node : nodes) {
        boolean addressed = value.op == Op.OADDR && node.outerValue().op == Op.OINDEX;
        Cause found = find(addressed ? node.outerValue().operand() : node, slice);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private static boolean isPlainElement(Ir value) {
    return value.op == Op.OINDEX && Pointers.of(value.type).none();
  }
}
