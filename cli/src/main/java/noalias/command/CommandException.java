package noalias.command;

import java.io.IOException;
import noalias.load.disk.Disk;

/** Ends the run with a message for the user and {@link ExitStatus#ERROR}. */
public final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CommandException(String message) {
    super(message);
  }

  public CommandException(String message, IOException cause) {
    super(message + ": " + Disk.reason(cause), cause);
  }
}
