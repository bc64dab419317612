package noalias.parse;

import java.util.concurrent.ThreadFactory;

/** Makes daemon threads whose stack suffices to recurse over any tree within the limits. */
public final class DeepStack implements ThreadFactory {
  public static final ThreadFactory FACTORY = new DeepStack();

  /** Over 5 kB for each level of nesting. It is address space: only pages in use cost memory. */
  private static final long STACK_BYTES = 512L << 20;

  private DeepStack() {}

  @Override
  public Thread newThread(Runnable task) {
    Thread thread = new Thread(null, task, "noalias-worker", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
