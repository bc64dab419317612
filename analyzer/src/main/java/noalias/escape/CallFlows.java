package noalias.escape;

import java.util.Collections;
import java.util.List;
import noalias.escape.Location.Hole;
import noalias.inline.Targets;
import noalias.ir.Append;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.load.version.Releases;
import noalias.types.Type;

/** The flows of calls. */
final class CallFlows {
  private CallFlows() {}

  static void call(Graph graph, List<Hole> results, Call written) {
    if (written.op == Op.OINLCALL) {
      StatementFlows.statement(graph, written.inlinedBody());
      Ir[] variables = written.inlinedResults();
      for (int i = 0; i < variables.length && i < results.size(); i++) {
        ValueFlows.value(graph, results.get(i), variables[i]);
      }
      return;
    }
    Call call = written.direct();
    List<Ir> targets = targets(graph, Targets.staticValue(call.function(), true));
    Hole unknown = written.doubt != null ? graph.unresolved(written.doubt) : graph.heap;
    boolean used = false;
    for (Hole result : results) {
      used |= result.target() != graph.discard.target();
    }
    Hole function = targets.isEmpty() && used ? graph.touched : graph.discard;
    ValueFlows.value(graph, call.op == Op.OCALLINTER ? unknown : function, call.function());
    Ir[] arguments = call.arguments();
    for (int i = 0; i < arguments.length; i++) {
      Hole all = null;
      for (Ir target : targets) {
        Hole parameter = parameter(graph, target, i, results);
        all = all == null ? parameter : graph.both(all, parameter);
      }
      ValueFlows.value(graph, all != null ? all : unknown, arguments[i]);
    }
    for (Ir target : targets) {
      List<Variable> own = target instanceof Closure closure ? closure.func.results : List.of();
      for (int i = 0; i < results.size() && i < own.size(); i++) {
        graph.flow(graph.locationOf(own.get(i)), results.get(i));
      }
    }
  }

  /** All the functions that a call can reach, or none if they are not known. */
  private static List<Ir> targets(Graph graph, Ir function) {
    List<Ir> targets = List.of(function);
    if (function instanceof Name name
        && Releases.followsAssignedFunctions(graph.program.rules())
        && name.variable.storage == Variable.Storage.PAUTO
        && !name.variable.addressTaken) {
      targets = name.variable.sources;
    }
    for (Ir target : targets) {
      if (!Targets.isKnown(target)) {
        return List.of();
      }
    }
    return targets;
  }

  private static Hole parameter(Graph graph, Ir target, int index, List<Hole> results) {
    if (target instanceof FuncRef callee) {
      return argument(graph, callee, index, results);
    }
    List<Variable> parameters = ((Closure) target).func.parameters;
    return index < parameters.size() ? graph.locationOf(parameters.get(index)).hole() : graph.heap;
  }

  /** Where the receiver of a method value goes when it is called, with its results lost. */
  static Hole receiverOf(Graph graph, Ir methodValue) {
    return methodValue instanceof FuncRef method && method.type instanceof Type.Signature signature
        ? argument(graph, method, 0, Collections.nCopies(signature.results().size(), graph.heap))
        : graph.heap;
  }

  /** {@code append} and {@code copy}, which may move elements to the heap. */
  static void copying(Graph graph, Hole result, Ir builtin) {
    boolean pointers =
        !(builtin.operand().type.structure() instanceof Type.Slice slice)
            || ValueFlows.mayHoldPointers(slice.element());
    Hole elements = pointers ? graph.heap.shift(1) : graph.discard;
    Hole destination = graph.touched;
    if (builtin instanceof Append) {
      destination = graph.both(destination, graph.both(result, elements));

      // A flag keeps the stack buffer from being used twice, so no iteration can outlive it.
      graph.spill(result, builtin).target().loopDepth = 0;
    }
    ValueFlows.value(graph, destination, builtin.operand());
    for (Ir added : builtin.rest()) {
      boolean single = builtin instanceof Append append && !append.call.spread();
      ValueFlows.value(graph, single ? graph.heap : elements, added);
    }
  }

  private static Hole argument(Graph graph, FuncRef callee, int index, List<Hole> results) {
    Location location = graph.newLocation();
    location.argument = new Location.Argument(callee, index, results);
    return location.hole();
  }
}
