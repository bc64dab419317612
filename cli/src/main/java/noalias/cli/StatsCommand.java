package noalias.cli;

import java.io.IOException;
import java.util.List;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.report.Format;
import noalias.report.census.ByteCensus;
import noalias.report.census.Census;
import noalias.report.census.CensusHtml;
import noalias.report.census.CensusJson;
import noalias.report.census.CensusMarkdown;
import noalias.report.census.CensusText;
import noalias.report.html.Page;
import noalias.run.ByteCensusRun;
import noalias.run.Inputs;
import noalias.run.Pass;
import noalias.terminal.Progress;

/** {@code noalias stats}. */
final class StatsCommand implements Command {
  private static final Option FORMAT =
      Destination.formats(Format.TEXT, Format.JSON, Format.MARKDOWN, Format.HTML);

  @Override
  public List<Option> options() {
    return Inputs.flags(Inputs.PROFILE, Inputs.BASE, FORMAT, Destination.JSON, Destination.OUTPUT);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    Format format = Destination.format(FORMAT, arguments);
    Inputs inputs = new Inputs(arguments, invocation, Inputs.WITH_GENERATED);
    Pass pass = inputs.select(arguments.operands());
    ByteCensus bytes = ByteCensusRun.of(pass, inputs, new Progress(invocation.err(), false));
    try (Destination destination = Destination.open(arguments, invocation)) {
      Census census = pass.census();
      census.weigh(bytes);
      switch (format) {
        case JSON -> CensusJson.write(census, destination.out());
        case MARKDOWN -> CensusMarkdown.write(census, destination.out());
        case HTML ->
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
