package noalias.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noalias.problem.Suggestion;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses a command's flags, with one dash as Go spells them or with two. */
public final class ArgumentParser {
  private final Command command;
  private final Map<String, Option> options = new LinkedHashMap<>();

  public ArgumentParser(Command command) {
    this.command = command;
    for (Option option : command.options()) {
      options.put(option.name(), option);
    }
    options.put(Option.HELP.name(), Option.HELP);
  }

  /** The index of the first word that is neither a flag nor its value; -1 if none precedes "--". */
  public int firstOperand(List<String> words) {
    for (int i = 0; i < words.size() && !words.get(i).equals("--"); i++) {
      if (!isFlag(words.get(i))) {
        return i;
      } else if (valueFollows(words.get(i))) {
        i++;
      }
    }
    return -1;
  }

  public Arguments parse(List<String> words) {
    // Describing an option to picocli takes time, so it hears only of those that are given.
    Map<String, Option> given = new HashMap<>();
    List<String> flags = new ArrayList<>();
    List<String> operands = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      if (word.equals("--")) {
        operands.addAll(words.subList(i + 1, words.size()));
        break;
      } else if (!isFlag(word)) {
        operands.add(word);
      } else {
        Option option = optionOf(word);
        given.put(option.name(), option);
        flags.add(withTwoDashes(word));
        if (valueFollows(word) && i + 1 < words.size()) {
          flags.add(words.get(++i));
        }
      }
    }
    Arguments arguments =
        new Arguments(
            flags.isEmpty() ? Map.of() : Picocli.read(List.copyOf(given.values()), flags),
            operands);
    checkChoices(arguments);
    if (command.operands().isEmpty() && !operands.isEmpty()) {
      throw new CommandException("unexpected argument \"" + operands.get(0) + "\"");
    }
    return arguments;
  }

  private void checkChoices(Arguments arguments) {
    for (Option option : options.values()) {
      for (String value : arguments.values(option)) {
        if (!option.choices().isEmpty() && !option.choices().contains(value)) {
          String what = option.name().substring(2);
          throw new CommandException(Suggestion.unknown(what, value, option.choices()));
        }
      }
    }
  }

  private Option optionOf(String flag) {
    String spelt = withTwoDashes(flag);
    int equals = spelt.indexOf('=');
    String name = equals < 0 ? spelt : spelt.substring(0, equals);
    Option option = options.get(name);
    if (option != null) {
      return option;
    }
    String nearest = Suggestion.nearest(name, options.keySet());
    String advice = nearest == null ? "see --help" : "did you mean " + nearest + "?";
    throw new CommandException("unknown flag " + flag + "; " + advice);
  }

  private boolean valueFollows(String flag) {
    Option option = options.get(withTwoDashes(flag));
    return option != null && option.takesValue();
  }

  private static boolean isFlag(String word) {
    return word.length() > 1 && word.charAt(0) == '-';
  }

  private static String withTwoDashes(String flag) {
    if (flag.equals("-h")) {
      return Option.HELP.name();
    }
    return flag.startsWith("--") ? flag : "-" + flag;
  }

  /** A class of its own, so that picocli is loaded only when there is a flag. */
  private static final class Picocli {
    static Map<String, List<String>> read(List<Option> options, List<String> flags) {
      ParseResult result;
      try {
        result = Specification.of("noalias", options).parseArgs(flags.toArray(new String[0]));
      } catch (ParameterException e) {
        throw new CommandException(String.valueOf(e.getMessage()));
      }
      Map<String, List<String>> values = new HashMap<>();
      for (OptionSpec option : result.matchedOptionsSet()) {
        values.put(
            option.longestName(),
            option.type() == boolean.class
                ? List.of(String.valueOf(option.<Boolean>getValue()))
                : option.originalStringValues());
      }
      return values;
    }
  }
}
