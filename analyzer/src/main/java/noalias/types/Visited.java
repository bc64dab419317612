package noalias.types;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;

/**
 * The named types that one walk into a type has met. Instances are made afresh wherever they are
 * written, so without this a generic type that doubles at each level would take for ever.
 */
final class Visited<R> {
  /** Only a type that holds ever larger instances of itself gets this deep in one declaration. */
  private static final int DEEPEST_INSTANCE = 100;

  private static final class Entry<R> {
    final Named type;
    R result;
    boolean open = true;

    Entry(Named type, R result) {
      this.type = type;
      this.result = result;
    }
  }

  private final R onCycle;
  private final IdentityHashMap<Named.Declaration, List<Entry<R>>> entries =
      new IdentityHashMap<>(4);

  Visited(R onCycle) {
    this.onCycle = onCycle;
  }

  R once(Named type, Supplier<R> compute) {
    List<Entry<R>> instances =
        entries.computeIfAbsent(type.declaration(), key -> new ArrayList<>());
    int depth = 0;
    for (Entry<R> entry : instances) {
      if (Identity.identical(entry.type, type)) {
        return entry.result;
      }
      depth += entry.open ? 1 : 0;
    }
    Entry<R> entry = new Entry<>(type, onCycle);
    instances.add(entry);
    entry.result = depth < DEEPEST_INSTANCE ? compute.get() : onCycle;
    entry.open = false;
    return entry.result;
  }
}
