package noalias.escape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.escape.Location.Hole;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Variable;
import noalias.resolve.Program;
import noalias.types.Sizes;
import noalias.types.Type;

/** The flows of one declaration and its closures, as the compiler's escape analysis draws them. */
final class Graph {
  private static final int LARGEST_CAPTURED_BY_VALUE = 128;
  private static final int LARGEST_STACK_VARIABLE = 128 * 1024;

  private record Capture(Variable variable, Hole closure) {}

  final Func root;
  final Program program;
  final Hole heap;
  final Hole discard;

  /** Takes a pointer that is written through, or a function that is called. */
  final Hole touched;

  /** The storage that each expression allocates. */
  final Map<Ir, Location> allocations = new LinkedHashMap<>();

  /** The function being walked. */
  Func func;

  int loopDepth = 1;

  private final Map<Func, Set<Ir>> loopingLabels = new HashMap<>();

  private final Map<Variable, Location> variables = new HashMap<>();
  private final List<Capture> captures = new ArrayList<>();

  Graph(Func root) {
    this.root = root;
    this.program = root.owner.program();
    this.func = root;
    this.heap = new Location(root, 0).hole();
    this.discard = new Location(root, Integer.MAX_VALUE).hole();
    this.touched = new Location(root, Integer.MAX_VALUE).hole();
    heap.target().onHeap = true;
    touched.target().touches = true;
  }

  static Graph of(Func root) {
    Graph graph = new Graph(root);
    StatementFlows.function(graph, root);
    for (Capture capture : graph.captures) {
      Location location = graph.locationOf(capture.variable());
      boolean byValue =
          !capture.variable().addressTaken
              && !location.reassigned
              && !graph.isLarger(capture.variable().type, LARGEST_CAPTURED_BY_VALUE);
      location.sharedWithClosure = !byValue;
      graph.flow(location, capture.closure().shift(byValue ? 0 : -1));
    }
    return graph;
  }

  /** Whether a later goto jumps back to a label. None does to those that the compiler adds. */
  boolean isLooping(Jump label) {
    return label.origin == Jump.Origin.WRITTEN
        && loopingLabels.computeIfAbsent(func, Func::loopingLabels).contains(label);
  }

  Location locationOf(Variable variable) {
    Location location = variables.get(variable);
    if (location == null) {
      location = new Location(variable.owner, 1);
      location.variable = variable;
      location.resultIndex =
          variable.storage == Variable.Storage.PPARAMOUT
              ? variable.owner.results.indexOf(variable)
              : -1;
      variables.put(variable, location);
    }
    return location;
  }

  void declare(Variable variable) {
    Location location = locationOf(variable);
    location.loopDepth = loopDepth;
    location.onHeap = isLarger(variable.type, LARGEST_STACK_VARIABLE);
  }

  void capture(Variable variable, Hole closure) {
    Location location = locationOf(variable);
    // Assignments in straight-line code before the first capture do not force a reference.
    location.reassigned &= location.captured || location.loopDepth != loopDepth;
    location.captured = true;
    captures.add(new Capture(variable, closure));
  }

  Location newLocation() {
    return new Location(func, loopDepth);
  }

  /** New storage that {@code allocation} makes, whose address flows into {@code hole}. */
  Hole spill(Hole hole, Ir allocation) {
    Location storage = newLocation();
    allocations.put(allocation, storage);
    flow(storage, hole.shift(-1));
    return storage.hole();
  }

  Hole both(Hole first, Hole second) {
    Location fork = newLocation();
    flow(fork, first);
    flow(fork, second);
    return fork.hole();
  }

  Hole unresolved(String what) {
    Location location = newLocation();
    location.unresolved = what;
    return location.hole();
  }

  void flow(Location source, Hole hole) {
    if (hole.target() != discard.target()) {
      source.flows.add(hole);
    }
  }

  private boolean isLarger(Type type, int bytes) {
    Sizes.Layout layout = program.sizes().of(type);
    return layout != null && layout.size() > bytes;
  }
}
