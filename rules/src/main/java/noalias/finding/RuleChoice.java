package noalias.finding;

import java.util.HashMap;
import java.util.Map;

/** How much each rule reports. */
public record RuleChoice(Extent others, Map<Rule, Extent> named) {
  public static RuleChoice of(Extent all) {
    return new RuleChoice(all, Map.of());
  }

  public RuleChoice with(Rule rule, Extent extent) {
    Map<Rule, Extent> more = new HashMap<>(named);
    more.put(rule, extent);
    return new RuleChoice(others, more);
  }

  public Extent of(Rule rule) {
    return named.getOrDefault(rule, others);
  }

  /** Whether some rule may have this extent. */
  public boolean uses(Extent extent) {
    return others == extent || named.containsValue(extent);
  }
}
