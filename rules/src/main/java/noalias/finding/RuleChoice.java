package noalias.finding;

import java.util.HashMap;
import java.util.Map;

/** How much each rule reports. */
public record RuleChoice(ReportScope others, Map<Rule, ReportScope> named) {
  public static RuleChoice of(ReportScope all) {
    return new RuleChoice(all, Map.of());
  }

  public RuleChoice with(Rule rule, ReportScope extent) {
    Map<Rule, ReportScope> more = new HashMap<>(named);
    more.put(rule, extent);
    return new RuleChoice(others, more);
  }

  public ReportScope of(Rule rule) {
    return named.getOrDefault(rule, others);
  }

  /** Whether some rule may have this extent. */
  public boolean uses(ReportScope extent) {
    return others == extent || named.containsValue(extent);
  }
}
