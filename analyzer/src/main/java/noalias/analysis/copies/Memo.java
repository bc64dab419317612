package noalias.analysis.copies;

import java.util.Map;
import java.util.function.Function;

/** Like {@code computeIfAbsent}, but no thread waits for another: the first answer wins. */
final class Memo {
  private Memo() {}

  static <K, V> V of(Map<K, V> known, K key, Function<K, V> compute) {
    V value = known.get(key);
    if (value != null) {
      return value;
    }
    V computed = compute.apply(key);
    V earlier = known.putIfAbsent(key, computed);
    return earlier != null ? earlier : computed;
  }
}
