package noalias.parse;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tree that is parsed on first use, so that every thread gets the same one. */
abstract class LazyTree<T> implements Supplier<T> {
  private volatile @Nullable T tree;

  /** Forces no other lazy tree, so the locks cannot deadlock. */
  abstract T build();

  @Override
  public final T get() {
    T known = tree;
    return known != null ? known : buildOnce();
  }

  private synchronized T buildOnce() {
    T known = tree;
    if (known == null) {
      known = build();
      tree = known;
    }
    return known;
  }
}
