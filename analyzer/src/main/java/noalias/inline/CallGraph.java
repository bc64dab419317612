package noalias.inline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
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
  private @Nullable Deque<FuncSymbol> toSearch;

  CallGraph(PackageScope owner) {
    this.owner = owner;
  }

  /** Whether {@code callee}, which {@code caller} names, has no cost yet when the caller gets its. */
  synchronized boolean isCostedAfter(FuncSymbol callee, FuncSymbol caller) {
    if (callee == caller || !reaches(callee, caller)) {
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

  private boolean reaches(FuncSymbol from, FuncSymbol to) {
    Set<FuncSymbol> seen = new HashSet<>(List.of(from));
    Deque<FuncSymbol> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      for (FuncSymbol next : edgesOf(pending.remove())) {
        if (next == to) {
          return true;
        }
        if (seen.add(next)) {
          pending.add(next);
        }
      }
    }
    return false;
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
