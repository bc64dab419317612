package noalias.escape;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.escape.Escapes.Holding;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.ir.Variable;
import noalias.syntax.SyntaxException;
import noalias.types.Identity;
import noalias.types.Type;
import noalias.types.TypeParam;

/**
 * Where a slice's array gets to through copies and pointers, as far as the function's graph leads:
 * what is stored on the heap is out of its sight.
 */
public final class ArrayReach {
  private static final int MOST_CALLEES = 16;

  private final Escapes escapes;
  private final Type element;
  private final List<Append> appends = new ArrayList<>();
  private final List<Variable> variables = new ArrayList<>();
  private final Deque<Holding> pending = new ArrayDeque<>();

  /** A bit for each depth at which a location has been reached. */
  private final Map<Location, Integer> reached = new HashMap<>();

  private int calleesRead;
  private int flowsLeft;

  ArrayReach(Location slice, Type type, Escapes escapes, int mostFlows) {
    this.escapes = escapes;
    this.flowsLeft = mostFlows;
    this.element = type.sliceElement();
    pending.add(new Holding(slice, 0));
    while (!pending.isEmpty()) {
      visit(pending.remove());
    }
  }

  public static ArrayReach of(Variable slice, Escapes escapes) {
    return new ArrayReach(escapes.graph.locationOf(slice), slice.type, escapes, Integer.MAX_VALUE);
  }

  /** Those that may be given it as their first operand. */
  public List<Append> appends() {
    return appends;
  }

  /** The positions of the declaration's results that may hold it. */
  public Set<Integer> results() {
    Set<Integer> results = new HashSet<>();
    Func root = escapes.graph.root;
    for (Variable variable : root.kind == Func.Kind.DECLARED ? variables : List.<Variable>of()) {
      if (root.results.contains(variable)) {
        results.add(root.results.indexOf(variable));
      }
    }
    return results;
  }

  /** Those that may be a slice of the array. */
  public List<Variable> variables() {
    return variables;
  }

  /** Whether the search came to its end within its limit. */
  public boolean isComplete() {
    return flowsLeft > 0;
  }

  /** The graph does not tell a struct's fields apart, but their types may. */
  private boolean mayBeSliceOfArray(Type type) {
    return type.structure() instanceof Type.Slice slice
        && (slice.element() instanceof TypeParam || Identity.identical(slice.element(), element));
  }

  private void visit(Holding holding) {
    Location location = holding.location();
    int depths = reached.getOrDefault(location, 0);
    if ((depths >> holding.depth() & 1) != 0) {
      return;
    }
    reached.put(location, depths | 1 << holding.depth());
    if (holding.depth() == 0 && location.operandOf != null) {
      if (mayBeSliceOfArray(location.operandOf.type)) {
        appends.add(location.operandOf);
      }
    } else if (location.argument != null && mayGrow(location.argument, holding.depth())) {
      enter(location.argument, holding.depth());
    }
    if (holding.depth() == 0
        && location.variable != null
        && mayBeSliceOfArray(location.variable.type)) {
      variables.add(location.variable);
    }
    for (int i = 0; i < location.flows.size() && flowsLeft > 0; i++, flowsLeft--) {
      Escapes.pass(location.flows.get(i), holding.depth(), pending);
    }
  }

  /** A callee that grows a slice gives it back, or is the package's own and has a pointer to it. */
  private boolean mayGrow(Location.Argument argument, int depth) {
    if (depth > 0) {
      return argument.callee().symbol.file().owner() == escapes.graph.root.owner;
    }
    boolean givesSlice = false;
    if (argument.callee().symbol.signature() instanceof Type.Signature signature) {
      for (Type result : signature.results()) {
        givesSlice |= result.structure() instanceof Type.Slice;
      }
    }
    return givesSlice;
  }

  private void enter(Location.Argument argument, int depth) {
    try {
      Location parameter = calleesRead++ < MOST_CALLEES ? escapes.parameter(argument) : null;
      if (parameter != null) {
        pending.add(new Holding(parameter, depth));
        escapes
            .follow(parameter, depth)
            .results
            .forEach((index, behind) -> passOn(argument, index, behind));
      }
    } catch (SyntaxException broken) {
      // The check of the callee's own file reports it.
    }
  }

  private void passOn(Location.Argument argument, int result, int depth) {
    if (result < argument.results().size()) {
      Escapes.pass(argument.results().get(result), depth, pending);
    }
  }
}
