package noalias.inline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import org.jspecify.annotations.Nullable;

/**
 * A package's variable initializers in the order they run. Spec: again and again, the earliest
 * variable that depends on none that is still to come, directly or through functions.
 */
final class InitOrder {
  /** The assignment of one initializer's value, and the line of variables that it stands in. */
  record Initializer(Decl.ValueSpec spec, Ir assignment, Referents referents) {}

  /** One variable. It has no initializer if it gets no value, or gets it with an earlier one. */
  private static final class Slot {
    final int position;
    final Referents needs = new Referents();
    final List<Slot> waiting = new ArrayList<>(0);
    @Nullable Initializer initializer;
    boolean done;

    Slot(int position) {
      this.position = position;
    }
  }

  private final PackageScope owner;
  private final References references;
  private final IdentityHashMap<Symbol, Slot> slots = new IdentityHashMap<>();
  private final Queue<Slot> candidates = new PriorityQueue<>((a, b) -> a.position - b.position);
  private final List<Initializer> written = new ArrayList<>();
  private final Set<FuncSymbol> ready = new HashSet<>();
  private final Map<FuncSymbol, Slot> lastAwaited = new HashMap<>();

  InitOrder(PackageScope owner, References references) {
    this.owner = owner;
    this.references = references;
    for (Mention variables : Mentions.all(owner, Decl.Kind.VAR)) {
      for (Func line : Lower.all(variables)) {
        add((Decl.ValueSpec) line.at, line.body.kids, variables.file());
      }
    }
  }

  List<Initializer> asWritten() {
    return written;
  }

  List<Initializer> rest() {
    List<Initializer> rest = new ArrayList<>();
    for (Initializer next = next(); next != null; next = next()) {
      rest.add(next);
    }
    return rest;
  }

  /** Null after the last. Functions are read only as far as it takes to find it. */
  @Nullable Initializer next() {
    while (!candidates.isEmpty()) {
      Slot slot = candidates.remove();
      Set<FuncSymbol> read = new HashSet<>();
      Slot awaited = awaitedBy(slot.needs, read);
      if (awaited != null) {
        awaited.waiting.add(slot);
        continue;
      }
      ready.addAll(read);
      slot.done = true;
      candidates.addAll(slot.waiting);
      if (slot.initializer != null) {
        return slot.initializer;
      }
    }
    return null;
  }

  private void add(Decl.ValueSpec spec, Ir[] assignments, FileScope file) {
    for (int i = 0; i < spec.names().size(); i++) {
      Slot slot = new Slot(candidates.size());
      if (assignments.length > 0) {
        slot.needs.add(assignments[Math.min(i, assignments.length - 1)]);
      }
      if (i < assignments.length) {
        slot.initializer = new Initializer(spec, assignments[i], slot.needs);
        written.add(slot.initializer);
      }
      candidates.add(slot);
      slots.put(file.lookup(spec.names().get(i).name()), slot);
    }
  }

  private @Nullable Slot awaitedBy(Referents code, Set<FuncSymbol> read) {
    for (Symbol.Global global : code.globals) {
      Slot slot = slots.get(global);
      if (slot != null && !slot.done) {
        return slot;
      }
    }
    for (FuncSymbol function : code.functions) {
      if (function.file().owner() != owner || ready.contains(function) || !read.add(function)) {
        continue;
      }
      Slot slot = lastAwaited.get(function);
      slot = slot != null && !slot.done ? slot : awaitedBy(references.of(function), read);
      if (slot != null) {
        lastAwaited.put(function, slot);
        return slot;
      }
    }
    return null;
  }
}
