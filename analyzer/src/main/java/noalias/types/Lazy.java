package noalias.types;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value computed on first use. Threads never wait for each other, so cyclic programs cannot
 * deadlock: two may compute at once, and both get the answer of the first to finish.
 */
public final class Lazy<T> {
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
    computing = Thread.currentThread();
    try {
      return publish(supplier.get());
    } finally {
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
