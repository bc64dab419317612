package noalias.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.CommandException;
import noalias.command.Option;
import noalias.config.Suggestion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * A command line as picocli reads it.
 *
 * @param subcommand null for the report
 */
record ParsedCommand(@Nullable Subcommand subcommand, Command command, Arguments arguments) {
  static ParsedCommand of(List<String> words) {
    return read(
        words, Stream.of(Subcommand.values()).filter(each -> words.contains(each.word())).toList());
  }

  private static ParsedCommand read(List<String> words, List<Subcommand> named) {
    ParseResult root = Specifications.of(named, true).parseArgs(words.toArray(new String[0]));
    if (root.hasSubcommand() && root.hasMatchedPositional(0)) {
      // After a pattern, a command's name is one more pattern.
      return read(words, List.of());
    }
    ParseResult last = root.hasSubcommand() ? root.subcommand() : root;
    Map<String, List<String>> flags = new HashMap<>();
    for (ParseResult result : root.hasSubcommand() ? List.of(root, last) : List.of(root)) {
      if (!result.errors().isEmpty()) {
        throw refusal(result.errors().get(0));
      }
      for (OptionSpec option : result.matchedOptionsSet()) {
        // A flag before the command is the command's.
        OptionSpec own = last.commandSpec().findOption(option.longestName());
        if (own == null) {
          throw unknownFlag(option.longestName(), last.commandSpec().commandLine());
        }
        flags.computeIfAbsent(own.longestName(), name -> new ArrayList<>()).addAll(values(option));
      }
    }
    Command command = (Command) last.commandSpec().userObject();
    Arguments arguments = new Arguments(flags, last.matchedPositionalValue(0, List.of()));
    check(command, arguments);
    return new ParsedCommand(Subcommand.named(last.commandSpec().name()), command, arguments);
  }

  private static CommandException refusal(Exception error) {
    return error instanceof UnmatchedArgumentException unmatched
        ? unknownFlag(unmatched.getUnmatched().get(0), unmatched.getCommandLine())
        : new CommandException(String.valueOf(error.getMessage()));
  }

  private static List<String> values(OptionSpec option) {
    return option.type() == boolean.class
        ? List.of(String.valueOf(option.<Boolean>getValue()))
        : option.originalStringValues();
  }

  private static CommandException unknownFlag(String flag, CommandLine line) {
    List<String> names =
        line.getCommandSpec().options().stream().map(OptionSpec::longestName).toList();
    String nearest = Suggestion.nearest(flag.replaceAll("^--?([^=]*).*", "--$1"), names);
    String advice = nearest == null ? "see --help" : "did you mean " + nearest + "?";
    return new CommandException("unknown flag " + flag + "; " + advice);
  }

  private static void check(Command command, Arguments arguments) {
    for (Option option : command.options()) {
      for (String value : arguments.values(option)) {
        if (!option.choices().isEmpty() && !option.choices().contains(value)) {
          String what = option.name().substring(2);
          throw new CommandException(Suggestion.unknown(what, value, option.choices()));
        }
      }
    }
    if (command.operands().isEmpty() && !arguments.operands().isEmpty()) {
      throw new CommandException("unexpected argument \"" + arguments.operands().get(0) + "\"");
    }
  }
}
