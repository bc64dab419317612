package noalias.load;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs that add further jobs. Helper threads start only once there is a backlog, so a small
 * selection pays for none.
 */
final class Jobs implements Runnable {
  private static final int BACKLOG_PER_HELPER = 4;

  private final Deque<Runnable> waiting = new ArrayDeque<>();
  private final int mostHelpers = Math.min(8, Runtime.getRuntime().availableProcessors()) - 1;
  private int helpers;
  private int unfinished;
  private @Nullable Throwable failure;

  synchronized void add(Runnable job) {
    waiting.push(job);
    unfinished++;
    if (helpers < mostHelpers && waiting.size() > BACKLOG_PER_HELPER * (helpers + 1)) {
      Thread helper = new Thread(this, "noalias-load-" + ++helpers);
      helper.setDaemon(true);
      helper.start();
    }
    notifyAll();
  }

  /** Works on this thread too, until every job is done. */
  void finish() {
    run();
    synchronized (this) {
      if (failure instanceof Error error) {
        throw error;
      }
      if (failure != null) {
        throw new IllegalStateException("listing the files failed: " + failure, failure);
      }
    }
  }

  @Override
  public void run() {
    for (Runnable job = next(); job != null; job = next()) {
      Throwable thrown = null;
      try {
        job.run();
      } catch (RuntimeException | Error e) {
        thrown = e;
      }
      done(thrown);
    }
  }

  private synchronized @Nullable Runnable next() {
    try {
      while (waiting.isEmpty() && unfinished > 0) {
        wait();
      }
    } catch (InterruptedException e) {
      failure = e;
      Thread.currentThread().interrupt();
    }
    return failure == null ? waiting.poll() : null;
  }

  private synchronized void done(@Nullable Throwable thrown) {
    if (thrown != null) {
      failure = thrown;
      unfinished -= waiting.size();
      waiting.clear();
    }
    if (--unfinished == 0) {
      notifyAll();
    }
  }
}
