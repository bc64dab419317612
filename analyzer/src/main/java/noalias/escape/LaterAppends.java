package noalias.escape;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.escape.Escapes.Holding;
import noalias.ir.Append;
import noalias.ir.Variable;
import noalias.resolve.PackageScope;
import noalias.syntax.SyntaxException;
import noalias.types.Type;

/** Follows a slice's array to the appends that may be given it, through copies and pointers. */
public final class LaterAppends {
  private static final int MOST_CALLEES = 16;

  private final Escapes escapes;
  private final PackageScope home;
  private final List<Append> found = new ArrayList<>();
  private final Deque<Holding> pending = new ArrayDeque<>();

  /** A bit for each depth at which a location has been reached. */
  private final Map<Location, Integer> reached = new HashMap<>();

  private int calleesRead;

  private LaterAppends(Escapes escapes, PackageScope home) {
    this.escapes = escapes;
    this.home = home;
  }

  /** Those that the function's graph leads to: what is stored on the heap is out of its sight. */
  public static List<Append> of(Variable slice, Escapes escapes) {
    LaterAppends search = new LaterAppends(escapes, slice.owner.owner);
    search.pending.add(new Holding(escapes.graph.locationOf(slice), 0));
    while (!search.pending.isEmpty()) {
      search.visit(search.pending.remove());
    }
    return search.found;
  }

  private void visit(Holding holding) {
    Location location = holding.location();
    int depths = reached.getOrDefault(location, 0);
    if ((depths >> holding.depth() & 1) != 0) {
      return;
    }
    reached.put(location, depths | 1 << holding.depth());
    if (holding.depth() == 0 && location.operandOf != null) {
      found.add(location.operandOf);
    } else if (location.argument != null && mayGrow(location.argument, holding.depth())) {
      enter(location.argument, holding.depth());
    }
    location.flows.forEach(hole -> Escapes.pass(hole, holding.depth(), pending));
  }

  /** A callee that grows a slice gives it back, or is the package's own and has a pointer to it. */
  private boolean mayGrow(Location.Argument argument, int depth) {
    if (depth > 0) {
      return argument.callee().symbol.file().owner() == home;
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
