package noalias.lsp;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The order of work on the server's one analysing thread. What the client sent comes first, so a
 * burst of edits is applied whole and only its last text is checked.
 */
final class WorkQueue {
  private static final long LOOK_AROUND_NANOS = 500_000_000;

  /** What to do when no message waits. */
  interface Chores {
    /**
     * Does one small piece, if any is due, and returns the nanoseconds until the next. It may put
     * the piece off once a message {@code waits}.
     */
    long doOne(BooleanSupplier waits);

    /** Called twice a second, to notice what no message tells. */
    void lookAround();
  }

  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private @Nullable Chores chores;
  private boolean ended;

  void add(Runnable task) {
    tasks.add(task);
  }

  /** Skipped if the client cancels it first. */
  <T> CompletableFuture<T> answer(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, tasks::add);
  }

  void begin(Chores chores) {
    add(() -> this.chores = chores);
  }

  /** What was added earlier is still done. */
  void end() {
    add(() -> ended = true);
  }

  void run() {
    long due = System.nanoTime() + LOOK_AROUND_NANOS;
    try {
      while (!ended) {
        long rest =
            tasks.isEmpty() && chores != null
                ? chores.doOne(() -> !tasks.isEmpty())
                : Long.MAX_VALUE;
        Runnable task = tasks.poll(Math.min(rest, due - System.nanoTime()), TimeUnit.NANOSECONDS);
        if (task != null) {
          task.run();
        } else if (System.nanoTime() - due >= 0) {
          due = System.nanoTime() + LOOK_AROUND_NANOS;
          if (chores != null) {
            chores.lookAround();
          }
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
