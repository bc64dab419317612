package noalias.cli;

import java.util.List;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.CommandException;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.config.Suggestion;
import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code noalias completion}. One script serves both shells. */
final class CompletionCommand implements Command {
  private static final List<String> SHELLS = List.of("bash", "zsh");

  @Override
  public String operands() {
    return "[bash|zsh]";
  }

  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) {
    for (String shell : arguments.operands()) {
      if (!SHELLS.contains(shell)) {
        throw new CommandException(Suggestion.unknown("shell", shell, SHELLS));
      }
    }
    CommandLine root = Specifications.of(List.of(Subcommand.values()), false);
    invocation.out().write(AutoComplete.bash("noalias", root));
    return ExitStatus.OK;
  }
}
