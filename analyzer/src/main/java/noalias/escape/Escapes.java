package noalias.escape;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import noalias.escape.Location.Hole;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Variable;
import noalias.resolve.FuncSymbol;
import noalias.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Whether a variable or an allocation is on the heap. The compiler analyses every function; this
 * follows one address forward, and reads only the callees that it reaches.
 */
public final class Escapes {
  /** Addresses of addresses are followed this deep, which ends cycles. */
  private static final int DEEPEST_INDIRECTION = 6;

  /** Where an address can get to. */
  public static final class Fate {
    private boolean heap;
    private boolean touched;
    private @Nullable String doubt;

    /** For each result that it reaches, behind how many indirections. */
    final Map<Integer, Integer> results = new HashMap<>();

    public boolean escapes() {
      return heap;
    }

    /** If it does not certainly escape, something unresolved that it is handed to. */
    public @Nullable String doubt() {
      return doubt;
    }

    /** For an argument: whether the callee keeps, returns, changes or calls any part of it. */
    public boolean leaks() {
      return heap || touched || !results.isEmpty();
    }

    private void absorb(Fate other) {
      heap |= other.heap;
      touched |= other.touched;
      doubt = doubt != null ? doubt : other.doubt;
    }
  }

  /** A location holds the address behind {@code depth} indirections; -1 is the variable itself. */
  record Holding(Location location, int depth) {}

  private final CalleeGraphs graphs;
  private final Map<FuncSymbol, Graph> callees = new HashMap<>();
  private final Map<Location, Map<Integer, Fate>> fates = new HashMap<>();
  private final int mostCallees;
  final Graph graph;

  /**
   * Takes the declaration as it is after inlining. Beyond {@code mostCallees}, a callee counts as
   * unresolved.
   */
  Escapes(Func declaration, CalleeGraphs graphs, int mostCallees) {
    this.mostCallees = mostCallees;
    this.graphs = graphs;
    this.graph = Graph.of(declaration);
  }

  public Fate of(Variable variable) {
    return follow(graph.locationOf(variable), -1);
  }

  /** The fate of what one of {@link #allocations} allocates. */
  public Fate of(Ir allocation) {
    return follow(Objects.requireNonNull(graph.allocations.get(allocation)), -1);
  }

  /** The expressions that allocate, on the stack or on the heap. */
  public Set<Ir> allocations() {
    return graph.allocations.keySet();
  }

  /** Whether a variable has an address, and so is kept in memory. */
  public boolean isAddressed(Variable variable) {
    return variable.addressTaken || graph.locationOf(variable).sharedWithClosure;
  }

  /** What a {@link FuncRef} or a {@link Closure} does with all that an argument points to. */
  public Fate ofArgument(Ir callee, int index) {
    return callee instanceof Closure closure
        ? follow(graph.locationOf(closure.func.parameters.get(index)), DEEPEST_INDIRECTION)
        : ofParameter(
            new Location.Argument((FuncRef) callee, index, List.of()), DEEPEST_INDIRECTION);
  }

  Fate follow(Location start, int depth) {
    Map<Integer, Fate> byDepth = fates.computeIfAbsent(start, unused -> new HashMap<>());
    Fate fate = byDepth.get(depth);
    if (fate != null) {
      return fate;
    }
    fate = new Fate();
    byDepth.put(depth, fate);
    fate.heap = start.onHeap;
    Map<Location, Integer> deepest = new HashMap<>();
    Deque<Holding> pending = new ArrayDeque<>();
    pending.add(new Holding(start, depth));
    while (!pending.isEmpty() && !fate.heap) {
      Holding holding = pending.remove();
      Location location = holding.location();
      if (holding.depth() > deepest.getOrDefault(location, -2)) {
        deepest.put(location, holding.depth());
        if (holding.depth() >= 0) {
          arrive(holding, depth < 0 ? start : null, fate, pending);
        }
        for (Hole hole : location.flows) {
          pass(hole, holding.depth(), pending);
        }
      }
    }
    return fate;
  }

  /** {@code addressed} is the variable whose address it is, or null if that is a caller's. */
  private void arrive(
      Holding holding, @Nullable Location addressed, Fate fate, Deque<Holding> pending) {
    Location location = holding.location();
    Location.Argument argument = location.argument;
    if (location.touches) {
      fate.touched = true;
    } else if (location.unresolved != null) {
      fate.doubt = fate.doubt != null ? fate.doubt : location.unresolved;
    } else if (argument != null) {
      Fate inCallee = ofParameter(argument, holding.depth());
      fate.absorb(inCallee);
      for (int i = 0; i < argument.results().size(); i++) {
        pass(argument.results().get(i), inCallee.results.getOrDefault(i, -2), pending);
      }
    } else {
      fate.heap |= addressed != null && location.outlives(addressed);
      fate.absorb(follow(location, -1));
      if (location.resultIndex >= 0 && location.owner.kind == Func.Kind.DECLARED) {
        fate.results.merge(location.resultIndex, holding.depth(), Math::max);
      }
    }
  }

  private static void pass(Hole hole, int depth, Deque<Holding> pending) {
    if (depth >= -1 && depth - hole.derefs() >= 0) {
      pending.add(new Holding(hole.target(), Math.min(DEEPEST_INDIRECTION, depth - hole.derefs())));
    }
  }

  private Fate ofParameter(Location.Argument argument, int depth) {
    FuncSymbol symbol = argument.callee().symbol;
    Fate fate = new Fate();
    try {
      Location parameter = parameter(argument);
      if (parameter != null) {
        return follow(parameter, depth);
      } else if (symbol.declaration().lazyBody() == null) {
        fate.heap = !symbol.hasDirective("go:noescape");
        fate.touched = true;
      } else {
        fate.doubt = symbol.nameInPackage();
      }
    } catch (SyntaxException broken) {
      fate.doubt = symbol.nameInPackage();
    }
    return fate;
  }

  /** Null if the callee has no body or too few parameters, or is one too many. */
  private @Nullable Location parameter(Location.Argument argument) {
    FuncSymbol symbol = argument.callee().symbol;
    if (symbol.declaration().lazyBody() == null
        || (callees.size() >= mostCallees && !callees.containsKey(symbol))) {
      return null;
    }
    Graph callee = callees.get(symbol);
    if (callee == null) {
      callee = graphs.of(argument.callee());
      callees.put(symbol, callee);
    }
    List<Variable> parameters = callee.root.parameters;
    return argument.index() < parameters.size()
        ? callee.locationOf(parameters.get(argument.index()))
        : null;
  }
}
