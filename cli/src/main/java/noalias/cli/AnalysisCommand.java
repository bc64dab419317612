package noalias.cli;

import java.util.ArrayList;
import java.util.List;
import noalias.command.Command;
import noalias.command.Option;
import noalias.run.Inputs;

/** A command that analyses Go source. */
abstract class AnalysisCommand implements Command {
  @Override
  public String operands() {
    return "[PATTERN...]";
  }

  /** The command's own flags, and then those that select files. */
  static List<Option> withInputs(Option... own) {
    List<Option> options = new ArrayList<>(List.of(own));
    options.addAll(Inputs.OPTIONS);
    return options;
  }
}
