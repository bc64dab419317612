package noalias.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.command.Command;
import noalias.terminal.Output;
import noalias.terminal.Style;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Has picocli print {@code --help}. */
final class Help {
  /** The least that picocli takes. */
  private static final int NARROWEST = 55;

  private static final int WIDEST = 100;
  private static final int IN_A_PIPE = 80;

  private Help() {}

  static void print(@Nullable Subcommand subcommand, Command command, Output out) {
    CommandLine line = Specifications.of(List.of(Subcommand.values()), false);
    if (subcommand != null) {
      line = Objects.requireNonNull(line.getSubcommands().get(subcommand.word()));
    }
    String name = line.getCommandSpec().qualifiedName();
    List<String> synopsis = new ArrayList<>();
    synopsis.add((name + " [flags] " + command.operands()).strip());
    List<String> footer = new ArrayList<>();
    if (command.operands().contains("PATTERN")) {
      footer.add(
          "%nA PATTERN is a directory, dir/..., an import path, std, cmd or a .go file."
              + " Flags may have one dash, as in Go.");
    }
    UsageMessageSpec usage = line.getCommandSpec().usageMessage();
    if (subcommand == null) {
      usage.description("Finds Go appends that waste memory, and defers that pile up.");
      synopsis.add("       noalias COMMAND [flags] ...");
      footer.add("%nExit status: 0 no warning, 1 warnings, 2 something could not be checked.");
    }
    usage
        .customSynopsis(synopsis.toArray(new String[0]))
        .descriptionHeading("%n")
        .optionListHeading("%nFlags:%n")
        .commandListHeading("%nCommands:%n")
        .sortOptions(false)
        .footer(footer.toArray(new String[0]))
        .width(out.isTerminal() ? Math.max(NARROWEST, Math.min(out.width(), WIDEST)) : IN_A_PIPE)
        .longOptionsMaxWidth(25);
    line.getCommandSpec().parser().separator(" ");
    out.write(line.getUsageMessage(out.style() == Style.PLAIN ? Ansi.OFF : Ansi.ON));
  }
}
