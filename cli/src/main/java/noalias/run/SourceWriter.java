package noalias.run;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;

/**
 * Replaces source files so that each is always whole: the new text goes to a file beside the old
 * one, which takes its place by a rename.
 */
final class SourceWriter implements AutoCloseable {
  private final Thread onInterrupt = new Thread(this::stop);
  private boolean stopped;

  SourceWriter() {
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** Ctrl-C waits here for the write in progress, so no temporary file is left behind. */
  private synchronized void stop() {
    stopped = true;
  }

  /**
   * Writes through symbolic links. Fails, changing nothing, unless the file still holds {@code
   * old}.
   */
  synchronized void replace(Path path, byte[] old, byte[] text) throws IOException {
    if (stopped) {
      throw new IOException("interrupted");
    }
    Path file = path.toRealPath();
    // A rename would get past a read-only mode, which says that the file is not to be edited.
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    // The go command ignores names that start with a dot.
    Path draft = Files.createTempFile(file.resolveSibling("."), ".noalias", ".tmp");
    try {
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(text);
        out.getFD().sync();
      }
      copyOwnerAndMode(file, draft);
      byte[] current = Files.readAllBytes(file);
      if (Arrays.equals(current, old)) {
        Files.move(draft, file, ATOMIC_MOVE);
      } else if (!Arrays.equals(current, text)) {
        throw new IOException("it changed after it was read");
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void copyOwnerAndMode(Path file, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes attributes = Files.readAttributes(file, PosixFileAttributes.class);
    view.setPermissions(attributes.permissions());
    try {
      view.setGroup(attributes.group());
      view.setOwner(attributes.owner());
    } catch (IOException notPermitted) {
      // Only root may give a file away; it then belongs to whoever fixed it, as after git checkout.
    }
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException shuttingDown) {
      // The hook has started, and needs no removing.
    }
  }
}
