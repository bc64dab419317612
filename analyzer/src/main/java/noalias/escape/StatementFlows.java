package noalias.escape;

import java.util.ArrayList;
import java.util.List;
import noalias.escape.Location.Hole;
import noalias.ir.Call;
import noalias.ir.Defer;
import noalias.ir.Func;
import noalias.ir.Global;
import noalias.ir.Ir;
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
    if (node.op != Op.LIST && node.op.compareTo(Op.ODCL) < 0) {
      ValueFlows.value(graph, graph.discard, node);
      return;
    }
    statements(graph, node.init);
    Ir[] kids = node.kids;
    switch (node.op) {
      case ODCL -> graph.declare(((Name) kids[0]).variable);
      case OAS, OASOP -> assign(graph, kids[0], kids[1]);
      case OAS2 -> {
        for (int i = 0; i < kids[0].kids.length; i++) {
          assign(graph, kids[0].kids[i], kids[1].kids[i]);
        }
      }
      case OAS2FUNC -> assignResults(graph, kids[0].kids, kids[1].kids[0]);
      case OSEND -> {
        statement(graph, kids[0]);
        ValueFlows.value(graph, graph.heap, kids[1]);
      }
      case ORETURN -> result(graph, kids);
      case OFOR -> {
        graph.loopDepth++;
        statements(graph, kids);
        graph.loopDepth--;
      }
      case ORANGE -> range(graph, (Loop) node);
      case OSWITCH -> choice(graph, kids);
      case OGO, ODEFER -> {
        boolean inFrame =
            node instanceof Defer defer && defer.rangeOverFunc == null && graph.loopDepth == 1;
        ValueFlows.value(graph, inFrame ? graph.discard : graph.heap, kids[0].kids[0]);
      }
      default -> statements(graph, kids);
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
    for (int i = 0; i < results.size(); i++) {
      Location location = graph.locationOf(results.get(i));
      if (i < values.length) {
        ValueFlows.value(graph, location.hole(), values[i]);
      }
      location.reassigned = true;
    }
  }

  private static void range(Graph graph, Loop loop) {
    Ir[] kids = loop.kids;
    Location operand = graph.newLocation();
    ValueFlows.value(graph, operand.hole(), kids[0]);
    graph.loopDepth++;
    for (Ir declaration : loop.distinctVariables ? loop.init : Ir.NONE) {
      statement(graph, declaration);
    }
    store(graph, kids[1]);
    noteStore(graph, kids[1]);
    noteStore(graph, kids[2]);
    boolean inPlace = kids[0].type.structure() instanceof Type.Array;
    graph.flow(operand, store(graph, kids[2]).shift(inPlace ? 0 : 1));
    statement(graph, kids[3]);
    graph.loopDepth--;
  }

  private static void choice(Graph graph, Ir[] kids) {
    Location subject = graph.newLocation();
    ValueFlows.value(graph, subject.hole(), kids[0].op == Op.OTYPESW ? kids[0].kids[1] : kids[0]);
    for (int i = 1; i < kids.length; i++) {
      if (kids[i].kids[0] instanceof Name bound) {
        graph.declare(bound.variable);
        if (ValueFlows.mayHoldPointers(bound.type)) {
          graph.flow(
              subject, ValueFlows.unboxed(graph.locationOf(bound.variable).hole(), bound.type));
        }
      }
      statement(graph, kids[i].kids[1]);
      statement(graph, kids[i].kids[2]);
    }
  }

  private static void noteStore(Graph graph, Ir target) {
    if (target.outerValue() instanceof Name name && !name.defining) {
      graph.locationOf(name.variable).reassigned = true;
    }
  }

  /** {@code *p = (*p)[1:]} and {@code p.a = p.b} let nothing new escape. */
  private static boolean staysWithinOneObject(Ir target, Ir value) {
    Ir source = value.op == Op.OSLICE ? value.kids[0] : value;
    boolean indirect =
        value.op == Op.OSLICE
            ? isIndirect(target) && isIndirect(source)
            : target.op == Op.ODOTPTR && source.op == Op.ODOTPTR;
    return indirect
        && target.kids[0] instanceof Name into
        && source.kids[0] instanceof Name from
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
      statement(graph, target.kids[0]);
      ValueFlows.value(graph, graph.heap, target.kids[1]);
      return graph.heap;
    }
    statement(graph, target);
    if (target.outerValue() instanceof Name name) {
      return graph.locationOf(name.variable).hole();
    }
    return target.op == Op.UNKNOWN ? ValueFlows.unresolved(graph, target) : graph.heap;
  }
}
