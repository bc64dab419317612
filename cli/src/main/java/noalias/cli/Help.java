package noalias.cli;

import java.util.List;
import noalias.command.Command;
import noalias.command.Option;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Style.Ink;
import org.jspecify.annotations.Nullable;

/** The text of {@code --help}. */
final class Help {
  private static final int NAMES = 25;
  private static final int DESCRIPTIONS = 80 - NAMES;

  private Help() {}

  static void print(@Nullable Subcommand subcommand, Command command, Output out) {
    out.line(
        subcommand == null
            ? "Finds Go appends whose outgrown arrays are not freed, and defers that pile up."
            : subcommand.summary());
    String name = subcommand == null ? "noalias" : "noalias " + subcommand.word();
    out.line(
        "\n"
            + heading("Usage:", out)
            + (" " + name + " [flags] " + command.operands()).stripTrailing());
    if (subcommand == null) {
      out.line("       noalias COMMAND [flags] ...");
      out.line("\n" + heading("Commands:", out));
      for (Subcommand each : Subcommand.values()) {
        entry(each.word(), each.summary(), out);
      }
    }
    out.line("\n" + heading("Flags:", out));
    for (Option option : command.options()) {
      entry(option.name() + " " + option.label(), option.description(), out);
    }
    entry("-h, --help", Option.HELP.description(), out);
    if (command.operands().contains("PATTERN")) {
      out.line("\nA PATTERN is a directory, dir/..., an import path, std, cmd or a .go file.");
      out.line("The default is ./... Flags may have one dash, as in Go.");
    }
    if (subcommand == null) {
      out.line("\nExit status: 0 no warning, 1 warnings, 2 something could not be checked.");
    }
  }

  private static String heading(String text, Output out) {
    return out.style().paint(Ink.GOOD, text);
  }

  private static void entry(String name, String description, Output out) {
    List<String> lines = Layout.wrap(description, DESCRIPTIONS);
    out.write(out.style().paint(Ink.CODE, Layout.alignLeft("  " + name + " ", NAMES)));
    out.line(String.join("\n" + " ".repeat(NAMES), lines));
  }
}
