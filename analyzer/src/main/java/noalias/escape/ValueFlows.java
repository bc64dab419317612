package noalias.escape;

import java.util.List;
import noalias.escape.Location.Hole;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.types.Basic;
import noalias.types.Pointers;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.Unresolved;

/** The flows of expressions. */
final class ValueFlows {
  private ValueFlows() {}

  static void value(Graph graph, Hole wanted, Ir node) {
    StatementFlows.statements(graph, node.init);
    boolean carries =
        wanted.derefs() < 0
            || wanted.target() == graph.discard.target()
            || mayHoldPointers(node.type);
    Hole hole = carries ? wanted : graph.discard;
    Ir[] kids = node.kids;
    switch (node.op) {
      case ONAME -> {
        if (node instanceof Name name) {
          graph.flow(graph.locationOf(name.variable), hole);
        }
      }
      case OADDR -> first(graph, hole.shift(-1), kids);
      case ODEREF, ODOTPTR -> first(graph, hole.shift(1), kids);
      case ODOT, ODOTINTER, OSLICE, OSTRUCTKEY, MAYBE_CONV -> first(graph, hole, kids);
      case OINDEX ->
          first(
              graph,
              hole.shift(node.operand().type.structure() instanceof Type.Array ? 0 : 1),
              kids);
      case ODOTTYPE -> first(graph, unboxed(hole, node.type), kids);
      case OCONV, OCONVNOP -> conversion(graph, hole, node);
      case OCONVIFACE ->
          first(graph, isBoxed(node.operand().type) ? graph.spill(hole, node) : hole, kids);
      case OPTRLIT, OSLICELIT -> all(graph, graph.spill(hole, node), kids);
      case OSTRUCTLIT, OARRAYLIT, OKEY, OUNSAFE -> all(graph, hole, kids);
      case OPANIC -> all(graph, graph.heap, kids);
      case OMAPLIT -> allocate(graph, hole, node, graph.heap);
      case OMAKESLICE, OADDSTR -> allocate(graph, hole, node, graph.discard);
      case OCLEAR -> all(graph, graph.touched, kids);
      case OBUILTIN -> builtin(graph, hole, node);
      case OCLOSURE -> closure(graph, graph.spill(hole, node), (Closure) node);
      case OMETHVALUE ->
          first(
              graph, graph.both(CallFlows.receiverOf(graph, node), graph.spill(hole, node)), kids);
      case OCALLFUNC, OCALLINTER, OINLCALL -> CallFlows.call(graph, List.of(hole), (Call) node);
      case OAPPEND, OCOPY -> CallFlows.copying(graph, hole, node);
      case UNKNOWN -> all(graph, unresolved(graph, node), kids);
      default -> all(graph, graph.discard, kids);
    }
  }

  /** The parts of a literal have no type of their own here, and let their operands decide. */
  static boolean mayHoldPointers(Type type) {
    return type.isUntyped() || !Pointers.of(type).none();
  }

  static Hole unresolved(Graph graph, Ir node) {
    return graph.unresolved(Unresolved.from(node.type).what());
  }

  /** Takes a value of {@code type} out of an interface. */
  static Hole unboxed(Hole hole, Type type) {
    return hole.shift(isBoxed(type) ? 1 : 0);
  }

  /** Whether an interface holds a pointer to such a value, and not the value itself. */
  private static boolean isBoxed(Type type) {
    Type structure = type.structure();
    if (structure instanceof Struct struct) {
      return struct.fields().size() != 1 || !isOneWord(struct.fields().get(0).type());
    }
    return !type.isInterface() && !isOneWord(structure);
  }

  private static boolean isOneWord(Type type) {
    Type structure = type.structure();
    return structure instanceof Type.Pointer
        || structure instanceof Type.MapOf
        || structure instanceof Type.Chan
        || structure instanceof Type.Signature
        || structure == Basic.UNSAFE_POINTER;
  }

  private static void allocate(Graph graph, Hole hole, Ir node, Hole operands) {
    graph.spill(hole, node);
    all(graph, operands, node.kids);
  }

  /** Of these only {@code new} and a map's {@code make} allocate. */
  private static void builtin(Graph graph, Hole hole, Ir node) {
    Type result = node.type.structure();
    if (result instanceof Type.Pointer || result instanceof Type.MapOf) {
      allocate(graph, hole, node, graph.discard);
    } else {
      all(graph, graph.discard, node.kids);
    }
  }

  private static void closure(Graph graph, Hole storage, Closure closure) {
    for (Variable variable : closure.func.captured) {
      graph.capture(variable, storage);
    }
    StatementFlows.function(graph, closure.func);
  }

  private static void conversion(Graph graph, Hole hole, Ir node) {
    Type from = node.operand().type.structure();
    Type to = node.type.structure();
    if (to == Basic.UNSAFE_POINTER && from == Basic.UINTPTR) {
      pointerArithmetic(graph, hole, node.operand());
    } else if (node.op == Op.OCONV && (from == Basic.STRING || to == Basic.STRING)) {
      allocate(graph, hole, node, graph.discard);
    } else {
      first(graph, hole.shift(node.op == Op.OCONV && to instanceof Type.Array ? 1 : 0), node.kids);
    }
  }

  private static void pointerArithmetic(Graph graph, Hole hole, Ir node) {
    if (node.op == Op.OARITH) {
      for (Ir operand : node.kids) {
        pointerArithmetic(graph, hole, operand);
      }
    } else if (node.op == Op.OCONVNOP && node.operand().type.structure() == Basic.UNSAFE_POINTER) {
      value(graph, hole, node.operand());
    } else {
      value(graph, graph.discard, node);
    }
  }

  private static void first(Graph graph, Hole hole, Ir[] operands) {
    for (int i = 0; i < operands.length; i++) {
      value(graph, i == 0 ? hole : graph.discard, operands[i]);
    }
  }

  private static void all(Graph graph, Hole hole, Ir[] operands) {
    for (Ir operand : operands) {
      value(graph, hole, operand);
    }
  }
}
