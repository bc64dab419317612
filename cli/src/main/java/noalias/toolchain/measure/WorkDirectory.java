package noalias.toolchain.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import noalias.load.BuildContext;
import noalias.toolchain.Subprocess;
import noalias.toolchain.TempDirectory;

/** A temporary directory and the go commands that use it. Ctrl-C ends those and removes it. */
public final class WorkDirectory implements AutoCloseable {
  private static final long TICK_MILLIS = 50;

  /** How long a go command gets to remove its own temporary files. */
  private static final int TICKS_TO_CLEAN_UP = 60;

  private final TempDirectory scratch;
  private final Thread onInterrupt = new Thread(this::abandon);
  private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor();

  /** Held while the directory is in use. The interrupt takes it for good. */
  private final ReentrantLock busy = new ReentrantLock();

  private volatile boolean abandoned;
  private int files;

  public WorkDirectory(BuildContext context) throws IOException {
    scratch = TempDirectory.create(context);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** A name that no file has yet. */
  Path newFile(String suffix) {
    return scratch.path().resolve(++files + suffix);
  }

  Path write(String suffix, byte[] bytes) throws IOException {
    busy.lock();
    try {
      return Files.write(newFile(suffix), bytes);
    } finally {
      busy.unlock();
    }
  }

  /**
   * Hands over each line that a go command prints, and ends it if it misses the deadline. After
   * Ctrl-C it does not return, so a program that was killed is never taken to have failed.
   */
  void run(ProcessBuilder command, Deadline deadline, Consumer<String> lines) throws IOException {
    busy.lock();
    try {
      Process go = command.redirectErrorStream(true).start();
      ScheduledFuture<?> watch = watch(go, deadline);
      try {
        if (Subprocess.drain(go, go.getInputStream(), lines) != 0) {
          // A terminal interrupts the program too, which may end before this process hears of it.
          LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2 * TICK_MILLIS));
        }
      } finally {
        watch.cancel(false);
      }
    } finally {
      busy.unlock();
      while (abandoned) {
        LockSupport.park();
      }
    }
  }

  /** Once the programs that go starts are killed, it cleans up and ends by itself. */
  private ScheduledFuture<?> watch(Process go, Deadline deadline) {
    AtomicInteger ticks = new AtomicInteger();
    return watchdog.scheduleWithFixedDelay(
        () -> {
          if (abandoned || deadline.isOver()) {
            go.descendants().toList().forEach(ProcessHandle::destroyForcibly);
            if (ticks.incrementAndGet() > TICKS_TO_CLEAN_UP) {
              go.toHandle().destroyForcibly();
            }
          }
        },
        TICK_MILLIS,
        TICK_MILLIS,
        TimeUnit.MILLISECONDS);
  }

  private void abandon() {
    abandoned = true;
    try {
      // A program that a test left behind may hold the pipe open for ever.
      var unused = busy.tryLock(2 * TICKS_TO_CLEAN_UP * TICK_MILLIS, TimeUnit.MILLISECONDS);
      scratch.close();
    } catch (IOException | InterruptedException e) {
      // The process is ending, and all that is left is in a temporary directory.
    }
  }

  @Override
  public void close() throws IOException {
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException shuttingDown) {
      return;
    }
    watchdog.shutdownNow();
    scratch.close();
  }
}
