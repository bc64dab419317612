package noalias.types;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value computed on first use. Threads never wait for each other, so cyclic programs cannot
 * deadlock: two may compute at once, and both get the answer of the first to finish.
 */
public final class Lazy<T> {
  /** Each collection walks the whole stack, so a longer chain would take quadratic time. */
  private static final int DEEPEST = 100_000;

  /** How many computations the thread is in. */
  private static final ThreadLocal<int[]> DEPTH = ThreadLocal.withInitial(() -> new int[1]);

  private final T onCycle;
  private @Nullable Supplier<T> compute;
  private volatile @Nullable T value;
  private @Nullable Thread computing;

  /** {@code onCycle} is what the computation sees if it asks for its own result. */
  public Lazy(Supplier<T> compute, T onCycle) {
    this.compute = compute;
    this.onCycle = onCycle;
  }

  private Lazy(T value) {
    this.onCycle = value;
    this.value = value;
  }

  public static <T> Lazy<T> of(T value) {
    return new Lazy<>(value);
  }

  public static Lazy<Type> type(Supplier<Type> compute) {
    return new Lazy<>(compute, Unresolved.CYCLE);
  }

  public T get() {
    T known = value;
    return known != null ? known : computeNow();
  }

  @SuppressWarnings("ReferenceEquality")
  private T computeNow() {
    Supplier<T> supplier = pending();
    if (supplier == null) {
      return get();
    }
    if (computing == Thread.currentThread()) {
      return onCycle;
    }
    int[] depth = DEPTH.get();
    if (depth[0] == DEEPEST) {
      throw new LimitException(
          "the types and values that it needs chain more than " + DEEPEST + " deep");
    }
    computing = Thread.currentThread();
    depth[0]++;
    try {
      return publish(supplier.get());
    } finally {
      depth[0]--;
      computing = null;
    }
  }

  private synchronized @Nullable Supplier<T> pending() {
    return compute;
  }

  private synchronized T publish(T computed) {
    T earlier = value;
    if (earlier != null) {
      return earlier;
    }
    value = computed;
    compute = null;
    return computed;
  }
}
