package noalias.config;

import java.util.List;
import noalias.command.CommandException;
import noalias.command.Suggestion;

/** The names that {@code enable} and {@code disable} take. */
public record RuleNames(List<String> ids) {
  /** Stands for every rule. */
  public static final String ALL = "all";

  public void check(String name) {
    if (!name.equals(ALL) && !ids.contains(name)) {
      throw new CommandException(Suggestion.unknown("rule", name, ids));
    }
  }
}
