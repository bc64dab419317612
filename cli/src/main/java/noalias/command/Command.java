package noalias.command;

import java.io.IOException;
import java.util.List;

/** One command of the command line. */
public interface Command {
  /** What follows the flags in the usage line; empty for nothing. */
  default String operands() {
    return "[PATTERN...]";
  }

  /** The flags, in the order that help lists them. */
  List<Option> options();

  /** Returns an {@link ExitStatus}, or throws {@link CommandException}. */
  int run(Arguments arguments, Invocation invocation) throws IOException;
}
