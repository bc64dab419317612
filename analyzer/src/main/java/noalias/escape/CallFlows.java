package noalias.escape;

import java.util.Collections;
import java.util.List;
import noalias.escape.Location.Hole;
import noalias.inline.Targets;
import noalias.ir.Append;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.types.Type;

/** The flows of calls. */
final class CallFlows {
  private CallFlows() {}

  static void call(Graph graph, List<Hole> results, Call written) {
    if (written.op == Op.OINLCALL) {
      StatementFlows.statement(graph, written.kids[0]);
      Ir[] variables = written.kids[1].kids;
      for (int i = 0; i < variables.length && i < results.size(); i++) {
        ValueFlows.value(graph, results.get(i), variables[i]);
      }
      return;
    }
    Call call = written.devirtualized != null ? written.devirtualized : written;
    Ir target = Targets.staticValue(call.function(), true);
    Hole unknown = written.doubt != null ? graph.unresolved(written.doubt) : graph.heap;
    ValueFlows.value(graph, call.op == Op.OCALLINTER ? unknown : graph.discard, call.function());
    Ir[] arguments = call.arguments();
    for (int i = 0; i < arguments.length; i++) {
      Hole parameter = unknown;
      if (target instanceof Closure closure && i < closure.func.parameters.size()) {
        parameter = graph.locationOf(closure.func.parameters.get(i)).hole();
      } else if (target instanceof FuncRef callee && target.op != Op.OMETHVALUE) {
        parameter = argument(graph, callee, i, results);
      }
      ValueFlows.value(graph, parameter, arguments[i]);
    }
    if (target instanceof Closure closure) {
      Func callee = closure.func;
      for (int i = 0; i < results.size() && i < callee.results.size(); i++) {
        graph.flow(graph.locationOf(callee.results.get(i)), results.get(i));
      }
    }
  }

  /** Where the receiver of a method value goes when it is called, with its results lost. */
  static Hole receiverOf(Graph graph, Ir methodValue) {
    return methodValue instanceof FuncRef method && method.type instanceof Type.Signature signature
        ? argument(graph, method, 0, Collections.nCopies(signature.results().size(), graph.heap))
        : graph.heap;
  }

  /** {@code append} and {@code copy}, which may move elements to the heap. */
  static void copying(Graph graph, Hole result, Ir builtin) {
    Ir[] operands = builtin.kids;
    boolean pointers =
        !(operands[0].type.structure() instanceof Type.Slice slice)
            || ValueFlows.mayHoldPointers(slice.element());
    Hole elements = pointers ? graph.heap.shift(1) : graph.discard;
    boolean appends = builtin instanceof Append;
    ValueFlows.value(graph, appends ? graph.both(result, elements) : graph.discard, operands[0]);
    for (int i = 1; i < operands.length; i++) {
      boolean single = builtin instanceof Append append && !append.call.spread();
      ValueFlows.value(graph, single ? graph.heap : elements, operands[i]);
    }
  }

  private static Hole argument(Graph graph, FuncRef callee, int index, List<Hole> results) {
    Location location = graph.newLocation();
    location.argument = new Location.Argument(callee, index, results);
    return location.hole();
  }
}
