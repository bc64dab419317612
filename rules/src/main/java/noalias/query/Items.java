package noalias.query;

import java.util.function.Predicate;

/** Questions about a list, without the thirty classes that a stream makes a cold JVM load. */
public final class Items {
  private Items() {}

  public static <T> boolean any(Iterable<T> items, Predicate<T> test) {
    for (T item : items) {
      if (test.test(item)) {
        return true;
      }
    }
    return false;
  }

  public static <T> boolean all(Iterable<T> items, Predicate<T> test) {
    return !any(items, item -> !test.test(item));
  }
}
