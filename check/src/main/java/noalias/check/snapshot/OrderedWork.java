package noalias.check.snapshot;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Works on a list with every core, and hands over the results in the list's order. The calling
 * thread is one of the workers, so a single item needs no other.
 */
abstract class OrderedWork<I, R> implements Runnable {
  /** Stands for a null result; a crash stands for itself. Neither needs memory that may be gone. */
  private static final Object NOTHING = new Object();

  private static final long PATIENCE_NANOS = 100_000_000;

  private final List<I> items;
  private final AtomicReferenceArray<@Nullable Object> results;
  private final AtomicInteger next = new AtomicInteger();
  private final Thread caller = Thread.currentThread();

  OrderedWork(List<I> items) {
    this.items = items;
    this.results = new AtomicReferenceArray<>(items.size());
  }

  /** Runs on any thread. */
  abstract @Nullable R compute(I item);

  /** Runs on the calling thread, as do the next two. */
  abstract void accept(R result);

  abstract void crashed(I item, Throwable crash);

  /** Told how many items have been started; returns whether to go on. */
  abstract boolean advance(int started);

  @SuppressWarnings("unchecked")
  final void complete() {
    int workers = Math.min(Runtime.getRuntime().availableProcessors(), items.size());
    // Where the system refuses a thread, those that did start do its share.
    int started = 1;
    while (started < workers && Workers.start(this) != null) {
      started++;
    }
    try {
      int index = 0;
      while (index < items.size() && advance(Math.min(next.get(), items.size()))) {
        Object result = results.getAndSet(index, null);
        if (result == null) {
          if (!computeNext()) {
            LockSupport.parkNanos(PATIENCE_NANOS);
          }
          continue;
        }
        if (result instanceof Throwable crash) {
          crashed(items.get(index), crash);
        } else if (result != NOTHING) {
          accept((R) result);
        }
        index++;
      }
    } finally {
      next.set(items.size());
    }
  }

  @Override
  public final void run() {
    while (computeNext()) {
      LockSupport.unpark(caller);
    }
  }

  private boolean computeNext() {
    int index = next.getAndIncrement();
    if (index >= items.size()) {
      return false;
    }
    try {
      R result = compute(items.get(index));
      results.set(index, result == null ? NOTHING : result);
    } catch (RuntimeException | Error crash) {
      results.set(index, crash);
    }
    return true;
  }
}
