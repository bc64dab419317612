package noalias.escape;

import java.util.ArrayList;
import java.util.List;
import noalias.escape.Location.Hole;
import noalias.ir.Call;
import noalias.ir.Defer;
import noalias.ir.Func;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Loop;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.types.Type;

/** The flows of statements. */
final class StatementFlows {
  private StatementFlows() {}

  static void function(Graph graph, Func func) {
    Func outer = graph.func;
    int outerDepth = graph.loopDepth;
    graph.func = func;
    graph.loopDepth = 1;

    statement(graph, func.body);
    graph.func = outer;
    graph.loopDepth = outerDepth;
  }

  static void statements(Graph graph, Ir[] statements) {
    for (Ir statement : statements) {
      statement(graph, statement);
    }
  }

  static void statement(Graph graph, Ir node) {
    if (node.op != Op.LIST && !node.op.isStatement()) {
      ValueFlows.value(graph, graph.discard, node);
      return;
    }
    statements(graph, node.init);
    switch (node.op) {
      case ODCL -> graph.declare(node.declared());
      case OAS, OASOP -> assign(graph, node.target(), node.value());
      case OAS2 -> {
        for (int i = 0; i < node.targets().length; i++) {
          assign(graph, node.targets()[i], node.values()[i]);
        }
        // A later value may have captured an earlier target.
        for (Ir target : node.targets()) {
          noteStore(graph, target);
        }
      }
      case OAS2FUNC -> assignResults(graph, node.targets(), node.unpacked());
      case OSEND -> {
        statement(graph, node.target());
        ValueFlows.value(graph, graph.heap, node.value());
      }
      case ORETURN -> result(graph, node.kids);
      case OFOR -> {
        graph.loopDepth++;
        statements(graph, node.kids);
        graph.loopDepth--;
      }
      case ORANGE -> range(graph, (Loop) node);
      case OSWITCH -> choice(graph, node);
      case OGO, ODEFER -> {
        boolean inFrame =
            node instanceof Defer defer && defer.rangeOverFunc == null && graph.loopDepth == 1;
        ValueFlows.value(graph, inFrame ? graph.discard : graph.heap, node.call().function());
      }
      case OLABEL -> graph.loopDepth += graph.isLooping((Jump) node) ? 1 : 0;
      default -> {
        int depth = graph.loopDepth;
        statements(graph, node.kids);
        graph.loopDepth = node.op == Op.LIST ? depth : graph.loopDepth;
      }
    }
  }

  private static void assign(Graph graph, Ir target, Ir value) {
    if (value.op != Op.ABSENT) {
      Hole hole = store(graph, target);
      ValueFlows.value(graph, staysWithinOneObject(target, value) ? graph.discard : hole, value);
      noteStore(graph, target);
    }
  }

  private static void assignResults(Graph graph, Ir[] targets, Ir value) {
    List<Hole> holes = new ArrayList<>();
    for (Ir target : targets) {
      holes.add(store(graph, target));
    }
    if (value instanceof Call call) {
      statements(graph, call.init);
      CallFlows.call(graph, holes, call);
    } else {
      ValueFlows.value(graph, holes.get(0), value);
    }
    for (Ir target : targets) {
      noteStore(graph, target);
    }
  }

  private static void result(Graph graph, Ir[] values) {
    List<Variable> results = graph.func.results;
    for (int i = 0; i < results.size() && i < values.length; i++) {
      ValueFlows.value(graph, graph.locationOf(results.get(i)).hole(), values[i]);
    }
    for (Variable result : results) {
      graph.locationOf(result).reassigned = true;
    }
  }

  private static void range(Graph graph, Loop loop) {
    Location operand = graph.newLocation();
    ValueFlows.value(graph, operand.hole(), loop.operand());
    graph.loopDepth++;
    for (Ir declaration : loop.distinctVariables ? loop.init : Ir.NONE) {
      statement(graph, declaration);
    }
    store(graph, loop.key());
    noteStore(graph, loop.key());
    noteStore(graph, loop.element());
    boolean inPlace = loop.operand().type.structure() instanceof Type.Array;
    graph.flow(operand, store(graph, loop.element()).shift(inPlace ? 0 : 1));
    statement(graph, loop.body());
    graph.loopDepth--;
  }

  private static void choice(Graph graph, Ir choice) {
    Location subject = graph.newLocation();
    ValueFlows.value(graph, subject.hole(), choice.subject());
    for (Ir clause : choice.rest()) {
      if (clause.binding() instanceof Name bound) {
        graph.declare(bound.variable);
        if (ValueFlows.mayHoldPointers(bound.type)) {
          graph.flow(
              subject, ValueFlows.unboxed(graph.locationOf(bound.variable).hole(), bound.type));
        }
      }
      statement(graph, clause.tests());
      statement(graph, clause.body());
    }
  }

  private static void noteStore(Graph graph, Ir target) {
    if (target.outerValue() instanceof Name name && !name.defining) {
      graph.locationOf(name.variable).reassigned = true;
    }
  }

  /** {@code *p = (*p)[1:]} and {@code p.a = p.b} let nothing new escape. */
  private static boolean staysWithinOneObject(Ir target, Ir value) {
    Ir source = value.op == Op.OSLICE ? value.operand() : value;
    boolean indirect =
        value.op == Op.OSLICE
            ? isIndirect(target) && isIndirect(source)
            : target.op == Op.ODOTPTR && source.op == Op.ODOTPTR;
    return indirect
        && target.operand() instanceof Name into
        && source.operand() instanceof Name from
        && into.variable == from.variable;
  }

  private static boolean isIndirect(Ir node) {
    return node.op == Op.ODEREF || node.op == Op.ODOTPTR;
  }

  /** Where a store goes. Whatever is stored through a pointer is taken to be on the heap. */
  private static Hole store(Graph graph, Ir target) {
    if (target.op == Op.ABSENT || Global.isBlank(target)) {
      return graph.discard;
    }
    if (target.op == Op.OINDEXMAP) {
      statement(graph, target.operand());
      ValueFlows.value(graph, graph.heap, target.index());
      return graph.heap;
    }
    statement(graph, target);
    Ir object = target.outerValue();
    if (object instanceof Name name) {
      return graph.locationOf(name.variable).hole();
    }
    if (object.op == Op.OINDEX || isIndirect(object)) {
      ValueFlows.value(graph, graph.touched, object.operand());
    }
    return target.op == Op.UNKNOWN ? ValueFlows.unresolved(graph, target) : graph.heap;
  }
}
