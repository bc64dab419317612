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
    for (Map.Entry<K, Integer> entry : other.counts.entrySet()) {
      add(entry.getKey(), entry.getValue());
    }
  }

  int of(K key) {
    return counts.getOrDefault(key, 0);
  }

  int total() {
    return total;
  }

  int where(Predicate<K> counted) {
    int sum = 0;
    for (Map.Entry<K, Integer> entry : counts.entrySet()) {
      sum += counted.test(entry.getKey()) ? entry.getValue() : 0;
    }
    return sum;
  }
}
