package noalias.stackbuffer;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.ir.Append;
import noalias.ir.Dot;
import noalias.ir.Func;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;

/** Groups a function's own appends by what they append to, in the order of each one's last. */
final class AppendOperands {
  /** One variable or field, with its appends and the other values that it is assigned. */
  record Operand(Ir written, List<Append> appends, List<Ir> values) {}

  private final Map<Object, Operand> operands = new LinkedHashMap<>();

  /** The appends whose results are stored back in their operands. */
  private final Set<Ir> storedBack = new HashSet<>();

  /** Without the appends that inlining brought in. */
  AppendOperands(Func func) {
    func.body.visit(this::collectAppend);
    if (!operands.isEmpty()) {
      func.body.visit(this::collectAssignment);
    }
  }

  Collection<Operand> all() {
    return operands.values();
  }

  /** Whether it is {@code x = append(x, ...)}. */
  boolean isStoredBack(Append append) {
    return storedBack.contains(append);
  }

  private void collectAppend(Ir node) {
    if (node instanceof Append append && append.isSite) {
      Object identity = identity(append.operand());
      Operand known = operands.remove(identity);
      Operand operand =
          known != null
              ? known
              : new Operand(append.operand(), new ArrayList<>(), new ArrayList<>());
      operand.appends().add(append);
      operands.put(identity, operand);
    }
  }

  private void collectAssignment(Ir node) {
    if (node.op == Op.OAS) {
      assign(node.target(), node.value(), true);
    } else if (node.op == Op.OAS2 || node.op == Op.OAS2FUNC) {
      for (int i = 0; i < node.targets().length; i++) {
        assign(node.targets()[i], node.op == Op.OAS2 ? node.values()[i] : node.unpacked(), false);
      }
    }
  }

  private void assign(Ir target, Ir assigned, boolean alone) {
    Operand operand = operands.get(identity(target));
    Ir value = assigned;
    while (value.op == Op.OCONVNOP || value.op == Op.MAYBE_CONV) {
      value = value.operand();
    }
    if (operand == null || value.op == Op.ABSENT || value.op == Op.ONIL) {
      return;
    }
    if (!(value instanceof Append append && identity(append.operand()).equals(identity(target)))) {
      operand.values().add(value);
    } else if (alone) {
      storedBack.add(append);
    }
  }

  /** Equal for mentions of one variable, of one field of it, or of its elements. */
  private static Object identity(Ir node) {
    if (node instanceof Name name) {
      return name.variable;
    } else if (node instanceof Global global && global.symbol != null) {
      return List.of(global.symbol.packagePath(), global.symbol.name());
    } else if (node instanceof Dot dot) {
      return List.of(identity(dot.operand()), dot.step.index());
    }
    return node.op == Op.ODEREF || node.op == Op.OINDEX
        ? List.of(identity(node.operand()), node.op)
        : node;
  }
}
