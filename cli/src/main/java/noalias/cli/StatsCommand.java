package noalias.cli;

import java.io.IOException;
import java.util.List;
import noalias.census.ByteCensus;
import noalias.census.Census;
import noalias.census.CensusHtml;
import noalias.census.CensusJson;
import noalias.census.CensusMarkdown;
import noalias.census.CensusText;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.report.html.Page;
import noalias.run.Inputs;
import noalias.run.Pass;
import noalias.run.Weighing;
import noalias.terminal.Progress;

/** {@code noalias stats}. */
final class StatsCommand implements Command {
  private static final Option FORMAT = Destination.formats("text", "json", "markdown", "html");

  @Override
  public List<Option> options() {
    return Inputs.flags(Inputs.PROFILE, FORMAT, Destination.JSON, Destination.OUTPUT);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    String format = Destination.format(FORMAT, arguments);
    Inputs inputs = new Inputs(arguments, invocation, Inputs.WITH_GENERATED);
    Pass pass = inputs.select(arguments.operands());
    ByteCensus bytes = Weighing.of(pass, inputs, new Progress(invocation.err(), false));
    try (Destination destination = Destination.open(arguments, invocation)) {
      Census census = pass.census();
      census.weigh(bytes);
      switch (format) {
        case "json" -> CensusJson.write(census, destination.out());
        case "markdown" -> CensusMarkdown.write(census, destination.out());
        case "html" ->
            CensusHtml.write(
                census,
                Page.subject(invocation.workingDirectory(), arguments.operands()),
                destination.out());
        default -> CensusText.write(census, destination.out());
      }
    }
    return pass.finish();
  }
}
