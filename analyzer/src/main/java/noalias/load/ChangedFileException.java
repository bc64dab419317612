package noalias.load;

import java.nio.file.Path;

/** A file that had to be read a second time is no longer what it was. */
public final class ChangedFileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ChangedFileException(Path file) {
    super(file + " changed during the check; run noalias again");
  }
}
