package noalias.toolchain.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import noalias.toolchain.Subprocess;
import noalias.toolchain.TempDirectory;

/** A temporary directory and the programs that work in it. Ctrl-C ends those and removes it. */
public final class WorkDirectory implements AutoCloseable {
  private static final long PATIENCE_MILLIS = 50;

  private final TempDirectory scratch;
  private final Thread onInterrupt = new Thread(this::abandon);

  /** Held while the directory is in use. The interrupt takes it for good. */
  private final ReentrantLock busy = new ReentrantLock();

  private volatile boolean abandoned;
  private int files;

  public WorkDirectory() throws IOException {
    scratch = TempDirectory.create();
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  Path directory() {
    return scratch.path();
  }

  /** A name that no file has yet. */
  Path newFile(String suffix) {
    return directory().resolve(++files + suffix);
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
   * After Ctrl-C it does not return, so a program that was killed is never taken to have failed.
   */
  Subprocess.Result run(ProcessBuilder program) throws IOException {
    busy.lock();
    try {
      Subprocess.Result result = Subprocess.run(program);
      if (result.status() != 0) {
        // A terminal interrupts the program too, which may end before this process hears of it.
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2 * PATIENCE_MILLIS));
      }
      return result;
    } finally {
      busy.unlock();
      while (abandoned) {
        LockSupport.park();
      }
    }
  }

  private void abandon() {
    abandoned = true;
    try {
      while (!busy.tryLock(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
        ProcessHandle.current().descendants().toList().forEach(ProcessHandle::destroyForcibly);
      }
      scratch.close();
    } catch (IOException | InterruptedException e) {
      // The process is ending, and all that is left is in the system's temporary directory.
    }
  }

  @Override
  public void close() throws IOException {
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException shuttingDown) {
      return;
    }
    scratch.close();
  }
}
