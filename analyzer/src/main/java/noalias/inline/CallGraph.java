package noalias.inline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.syntax.Decl;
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
  private @Nullable Deque<FuncSymbol> toSearch;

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
    Deque<FuncSymbol> roots = new ArrayDeque<>();
    for (Mention variables : Mentions.all(owner, Decl.Kind.VAR)) {
      roots.addAll(namedBy(variables));
    }
    List<FuncSymbol> generic = new ArrayList<>();
    for (FuncSymbol function : owner.functions()) {
      (function.typeParameters().isEmpty() ? roots : generic).add(function);
    }
    roots.addAll(generic);
    return roots;
  }

  private List<FuncSymbol> edgesOf(FuncSymbol function) {
    return namedBy(new Mention(function.file(), function.outline()));
  }

  private List<FuncSymbol> namedBy(Mention declaration) {
    List<FuncSymbol> named = new ArrayList<>(references.of(declaration));
    named.removeIf(function -> function.file().owner() != owner);
    return named;
  }
}
