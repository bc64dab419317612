package noalias.lsp;

import java.util.List;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.Invocation;
import noalias.command.Option;

/** {@code noalias lsp}. */
public final class LspCommand implements Command {
  private static final Option STDIO =
      Option.toggle("--stdio", "Talk on stdin and stdout, as is the default.");

  @Override
  public String operands() {
    return "";
  }

  @Override
  public List<Option> options() {
    return List.of(STDIO);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) {
    return new Connection(invocation).serve();
  }
}
