package noalias.stackbuffer;

import java.util.HashSet;
import java.util.Set;
import noalias.escape.Escapes;
import noalias.inline.Targets;
import noalias.ir.Call;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Variable;
import noalias.site.storage.Backing;
import noalias.stackbuffer.AppendOperands.Operand;
import noalias.types.Basic;

/** What a function saves by being inlined, apart from the arrays of the slices that it grows. */
public final class InliningGains {
  private InliningGains() {}

  /** Whether knowing the arguments can save an allocation, here or in the caller. */
  public static boolean fromArguments(Func func, Escapes escapes) {
    boolean[] gains = {false};
    func.body.visit(node -> gains[0] |= fromArguments(node, escapes));
    return gains[0];
  }

  private static boolean fromArguments(Ir node, Escapes escapes) {
    return switch (node.op) {
      // A known callee lets fewer arguments escape, and a known receiver need not.
      case OCALLFUNC -> isParameter(((Call) node).function());
      case OCALLINTER -> isParameter(((Call) node).function().operand());
      // A constant needs no box, and a make of constant size no heap.
      case OCONVIFACE ->
          isParameter(node.operand()) && node.operand().type.structure() instanceof Basic;
      case OMAKESLICE ->
          Starts.constantCapacity(node) == Backing.VARIABLE && !escapes.of(node).escapes();
      default -> false;
    };
  }

  private static boolean isParameter(Ir value) {
    return Targets.staticValue(value, true) instanceof Name name
        && name.variable.storage == Variable.Storage.PPARAM;
  }

  /** How many other allocations and addressed variables are, or may be, on the stack. */
  public static int objectsOnStack(Func func, Escapes escapes) {
    Set<Ir> others = new HashSet<>(escapes.allocations());
    Set<Variable> addressed = new HashSet<>();
    for (Func part : func.withClosures()) {
      for (Operand operand : new AppendOperands(part).all()) {
        operand.appends().forEach(others::remove);
        operand.values().forEach(others::remove);
      }
      part.body.visit(
          node -> {
            if (node instanceof Name name && escapes.isAddressed(name.variable)) {
              addressed.add(name.variable);
            }
          });
    }
    others.removeIf(allocation -> escapes.of(allocation).escapes());
    addressed.removeIf(variable -> escapes.of(variable).escapes());
    return others.size() + addressed.size();
  }
}
