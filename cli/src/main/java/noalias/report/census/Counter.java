package noalias.report.census;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** How often each key was met. */
final class Counter<K> {
  private final Map<K, Integer> counts = new HashMap<>();
  private int total;

  void add(K key) {
    add(key, 1);
  }

  private void add(K key, int count) {
    counts.put(key, of(key) + count);
    total += count;
  }

  void addAll(Counter<K> other) {
    other.counts.forEach(this::add);
  }

  int of(K key) {
    return counts.getOrDefault(key, 0);
  }

  int total() {
    return total;
  }

  int where(Predicate<K> counted) {
    return counts.keySet().stream().filter(counted).mapToInt(this::of).sum();
  }
}
