package noalias.inline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;
import org.jspecify.annotations.Nullable;

/**
 * Which of a package's functions name which, read as far as a question needs. It replays {@code
 * ir.VisitFuncsBottomUp}, which hands over a recursive group in the order that a depth-first search
 * of the package first meets its members.
 */
final class CallGraph {
  private final PackageScope owner;
  private final References references;
  private final Map<FuncSymbol, Integer> firstMet = new HashMap<>();

  /** A finished group's number is above every depth that an unfinished function has. */
  private final Map<FuncSymbol, Integer> groups = new HashMap<>();

  private final List<FuncSymbol> unfinished = new ArrayList<>();
  private int nextGroup = Integer.MAX_VALUE;
  private final Deque<FuncSymbol> toSearch = new ArrayDeque<>();
  private @Nullable InitOrder initializers;
  private boolean pastInitializers;

  CallGraph(PackageScope owner, References references) {
    this.references = references;
    this.owner = owner;
  }

  /**
   * Whether {@code callee}, which {@code caller} names, has no cost yet when the caller gets its.
   */
  synchronized boolean isCostedAfter(FuncSymbol callee, FuncSymbol caller) {
    if (callee == caller || groupOf(callee) != groups.getOrDefault(caller, -1)) {
      return false;
    }
    while (!firstMet.containsKey(callee) && !firstMet.containsKey(caller) && hasMoreToSearch()) {
      FuncSymbol next = toSearch.pop();
      if (firstMet.putIfAbsent(next, firstMet.size()) == null) {
        List<FuncSymbol> named = own(references.of(next));
        for (int i = named.size() - 1; i >= 0; i--) {
          toSearch.push(named.get(i));
        }
      }
    }
    return firstMet.getOrDefault(callee, Integer.MAX_VALUE)
        > firstMet.getOrDefault(caller, Integer.MAX_VALUE);
  }

  /** Tarjan's algorithm: members of one recursive group, and only they, share a number. */
  private int groupOf(FuncSymbol function) {
    Integer known = groups.get(function);
    if (known != null) {
      return known;
    }
    int depth = unfinished.size();
    int lowest = depth;
    groups.put(function, depth);
    unfinished.add(function);
    for (FuncSymbol named : own(references.of(function))) {
      lowest = Math.min(lowest, groupOf(named));
    }
    if (lowest < depth) {
      return lowest;
    }
    int finished = nextGroup--;
    while (unfinished.size() > depth) {
      groups.put(unfinished.remove(unfinished.size() - 1), finished);
    }
    return finished;
  }

  /** The search starts in the package's initializer. A generic function waits to be named. */
  private boolean hasMoreToSearch() {
    while (toSearch.isEmpty() && !pastInitializers) {
      InitOrder order = initializers != null ? initializers : new InitOrder(owner, references);
      InitOrder.Initializer next = order.next();
      pastInitializers = next == null;
      initializers = pastInitializers ? null : order;
      toSearch.addAll(next != null ? own(next.referents()) : declared());
    }
    return !toSearch.isEmpty();
  }

  private List<FuncSymbol> declared() {
    List<FuncSymbol> plain = new ArrayList<>();
    List<FuncSymbol> generic = new ArrayList<>();
    for (FuncSymbol function : owner.functions()) {
      (function.typeParameters().isEmpty() ? plain : generic).add(function);
    }
    plain.addAll(generic);
    return plain;
  }

  private List<FuncSymbol> own(Referents referents) {
    List<FuncSymbol> named = new ArrayList<>(referents.functions);
    named.removeIf(function -> function.file().owner() != owner);
    return named;
  }
}
