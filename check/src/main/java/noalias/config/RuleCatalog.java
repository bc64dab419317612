package noalias.config;

import java.util.List;
import noalias.finding.ReportScope;
import noalias.finding.Rule;
import noalias.finding.RuleChoice;
import noalias.rules.Rules;

/** The names that {@code enable} and {@code disable} take. */
public final class RuleCatalog {
  /** Stands for every rule. */
  private static final String ALL = "all";

  private RuleCatalog() {}

  public static List<String> ids() {
    return Rules.all().stream().map(Rule::id).toList();
  }

  /** Overrides earlier choices. Within one, a name beats "all", and disable beats enable. */
  static RuleChoice choose(RuleChoice earlier, List<String> enable, List<String> disable) {
    for (List<String> names : List.of(enable, disable)) {
      for (String name : names) {
        if (!name.equals(ALL) && Rules.named(name) == null) {
          throw new ProblemException(Suggestion.unknown("rule", name, ids()));
        }
      }
    }
    RuleChoice choice = earlier;
    if (enable.contains(ALL) || disable.contains(ALL)) {
      choice = RuleChoice.of(disable.contains(ALL) ? ReportScope.NONE : ReportScope.EVERY);
    }
    for (Rule rule : Rules.all()) {
      if (disable.contains(rule.id())) {
        choice = choice.with(rule, ReportScope.NONE);
      } else if (enable.contains(rule.id())) {
        choice = choice.with(rule, ReportScope.EVERY);
      }
    }
    return choice;
  }
}
