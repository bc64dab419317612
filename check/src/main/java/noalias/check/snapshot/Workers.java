package noalias.check.snapshot;

import noalias.parse.DeepStack;
import org.jspecify.annotations.Nullable;

/** Starts the threads that parse and analyse. */
public final class Workers {
  private Workers() {}

  /** Null if the system refuses the thread or the address space for its stack. */
  public static @Nullable Thread start(Runnable task) {
    Thread thread = DeepStack.FACTORY.newThread(task);
    try {
      thread.start();
      return thread;
    } catch (OutOfMemoryError refused) {
      return null;
    }
  }
}
