package noalias.toolchain.measure;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A time limit that starts anew at each sign of progress, and not before the first. */
final class Deadline {
  private final @Nullable Duration limit;
  private boolean started;
  private long start;
  private boolean missed;

  /** Null is no limit. */
  Deadline(@Nullable Duration limit) {
    this.limit = limit;
  }

  synchronized void restart() {
    started = true;
    start = System.nanoTime();
  }

  /** Once true, it stays so. */
  synchronized boolean isOver() {
    missed |= limit != null && started && System.nanoTime() - start > limit.toNanos();
    return missed;
  }

  /** Whether {@link #isOver} has said so. */
  synchronized boolean wasMissed() {
    return missed;
  }

  @Override
  public String toString() {
    return limit == null ? "no limit" : Math.round(Math.ceil(limit.toMillis() / 1000.0)) + " s";
  }
}
