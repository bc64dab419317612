package noalias.config;

import java.util.ArrayList;
import java.util.List;
import noalias.command.CommandException;
import noalias.command.Suggestion;
import noalias.finding.RuleText;
import noalias.rules.Rules;

/** The names that {@code enable} and {@code disable} take. */
public final class RuleCatalog {
  private RuleCatalog() {}

  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (RuleText text : Rules.texts()) {
      ids.add(text.id());
    }
    return ids;
  }

  public static void check(String name) {
    if (!name.equals(RuleChoice.ALL) && !ids().contains(name)) {
      throw new CommandException(Suggestion.unknown("rule", name, ids()));
    }
  }
}
