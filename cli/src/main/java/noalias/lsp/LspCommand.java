package noalias.lsp;

import java.util.List;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.CommandException;
import noalias.command.Invocation;
import noalias.command.Option;

/** {@code noalias lsp}. */
public final class LspCommand implements Command {
  private static final Option STDIO =
      Option.toggle("--stdio", "Talk on stdin and stdout, as is the default.");
  private static final Option CLIENT =
      Option.valued("--clientProcessId", "PID", "End when this process, the editor, has ended.");

  @Override
  public String operands() {
    return "";
  }

  @Override
  public List<Option> options() {
    return List.of(STDIO, CLIENT);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) {
    String client = arguments.value(CLIENT);
    if (client != null && !client.matches("\\d{1,18}")) {
      throw new CommandException(CLIENT.name() + " takes a process id, not \"" + client + "\"");
    }
    return new Connection(invocation, client == null ? null : Long.valueOf(client)).serve();
  }
}
