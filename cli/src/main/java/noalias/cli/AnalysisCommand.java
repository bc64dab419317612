package noalias.cli;

import java.util.ArrayList;
import java.util.List;
import noalias.command.Command;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.run.HeadStart;
import noalias.run.Inputs;
import noalias.snapshot.Workers;

/** A command that analyses Go source. */
abstract class AnalysisCommand implements Command {
  @Override
  public String operands() {
    return "[PATTERN...]";
  }

  @Override
  public final void prepare(Invocation invocation) {
    Workers.start(new HeadStart(invocation));
  }

  /** The command's own flags, and then those that select files. */
  static List<Option> withInputs(Option... own) {
    List<Option> options = new ArrayList<>(List.of(own));
    options.addAll(Inputs.OPTIONS);
    return options;
  }
}
