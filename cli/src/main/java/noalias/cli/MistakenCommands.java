package noalias.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import noalias.command.CommandException;
import noalias.command.Invocation;
import noalias.config.Suggestion;
import noalias.load.disk.Disk;
import noalias.load.module.ModFileParser;

/** Helps with a first pattern that was meant for a command. */
final class MistakenCommands {
  private MistakenCommands() {}

  /** Other linters have these commands. A directory or a module of the name is still a pattern. */
  static void refuseForeign(String word, Invocation invocation) {
    String advice =
        switch (word) {
          case "check", "run", "lint" -> "\"noalias\" alone checks every package below here";
          case "fix" -> "\"noalias --fix\" applies the safe fixes";
          case "init" -> "noalias needs no set-up, and reads a .noalias.toml if you write one";
          default -> null;
        };
    if (advice != null && !Disk.exists(invocation.resolve(word)) && !isModule(word, invocation)) {
      throw new CommandException("there is no command \"" + word + "\"; " + advice);
    }
  }

  /** For after the run has failed, since the word may be an import path. */
  static void suggestNearest(String word, Invocation invocation) {
    int slips = Math.min(2, (word.length() - 1) / 2);
    String nearest =
        Suggestion.within(
            slips, word, Stream.of(Subcommand.values()).map(Subcommand::word).toList());
    if (nearest != null && !Disk.exists(invocation.resolve(word))) {
      invocation.say("did you mean the command \"" + nearest + "\"?");
    }
  }

  private static boolean isModule(String word, Invocation invocation) {
    Path modFile = Disk.findUpward(invocation.workingDirectory(), "go.mod");
    return modFile != null && word.equals(ModFileParser.read(modFile).modulePath());
  }
}
