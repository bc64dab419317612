package noalias.inline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.ir.Closure;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Observer;
import noalias.resolve.PackageScope;
import noalias.syntax.Decl;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/**
 * Which of a package's functions name which, read as far as a question needs. It replays {@code
 * ir.VisitFuncsBottomUp}, which hands over a recursive group in the order that a depth-first search
 * of the package first meets its members.
 */
final class CallGraph {
  private final PackageScope owner;
  private final Map<FuncSymbol, List<FuncSymbol>> edges = new HashMap<>();
  private final Map<FuncSymbol, Integer> firstMet = new HashMap<>();

  /** A finished group's number is above every depth that an unfinished function has. */
  private final Map<FuncSymbol, Integer> groups = new HashMap<>();

  private final List<FuncSymbol> unfinished = new ArrayList<>();
  private int nextGroup = Integer.MAX_VALUE;
  private @Nullable Deque<FuncSymbol> toSearch;

  CallGraph(PackageScope owner) {
    this.owner = owner;
  }

  /**
   * Whether {@code callee}, which {@code caller} names, has no cost yet when the caller gets its.
   */
  synchronized boolean isCostedAfter(FuncSymbol callee, FuncSymbol caller) {
    if (callee == caller || groupOf(callee) != groups.getOrDefault(caller, -1)) {
      return false;
    }
    Deque<FuncSymbol> pending = toSearch != null ? toSearch : roots();
    toSearch = pending;
    while (!firstMet.containsKey(callee) && !firstMet.containsKey(caller) && !pending.isEmpty()) {
      FuncSymbol next = pending.pop();
      if (firstMet.putIfAbsent(next, firstMet.size()) == null) {
        List<FuncSymbol> named = edgesOf(next);
        for (int i = named.size() - 1; i >= 0; i--) {
          pending.push(named.get(i));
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
    for (FuncSymbol named : edgesOf(function)) {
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
  private Deque<FuncSymbol> roots() {
    Set<FuncSymbol> initial = new LinkedHashSet<>();
    for (FileScope file : owner.files()) {
      for (TopLevel outline : file.source().declarations()) {
        if (outline.kind() == Decl.Kind.VAR) {
          addNamedByInitializers(outline, file, initial);
        }
      }
    }
    Deque<FuncSymbol> roots = new ArrayDeque<>(initial);
    List<FuncSymbol> generic = new ArrayList<>();
    for (FuncSymbol function : owner.functions()) {
      if (!function.name().equals("_")) {
        (function.typeParameters().isEmpty() ? roots : generic).add(function);
      }
    }
    roots.addAll(generic);
    return roots;
  }

  private void addNamedByInitializers(TopLevel outline, FileScope file, Set<FuncSymbol> into) {
    try {
      for (Decl.Spec spec : ((Decl.Group) outline.parse()).specs()) {
        addNamed(Lower.initializer((Decl.ValueSpec) spec, file, Observer.NONE).func().body, into);
      }
    } catch (SyntaxException broken) {
      // The package does not compile, so there is no order to replay.
    }
  }

  private List<FuncSymbol> edgesOf(FuncSymbol function) {
    List<FuncSymbol> known = edges.get(function);
    if (known == null) {
      Set<FuncSymbol> named = new LinkedHashSet<>();
      try {
        addNamed(Lower.callee(function, List.of(), statement -> {}).body, named);
      } catch (SyntaxException broken) {
        named.clear();
      }
      known = List.copyOf(named);
      edges.put(function, known);
    }
    return known;
  }

  private void addNamed(Ir code, Set<FuncSymbol> into) {
    code.visit(
        node -> {
          if (node instanceof FuncRef function && function.symbol.file().owner() == owner) {
            into.add(function.symbol);
          } else if (node instanceof Closure closure) {
            addNamed(closure.func.body, into);
          }
        });
  }
}
