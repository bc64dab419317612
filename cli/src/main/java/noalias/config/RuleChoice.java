package noalias.config;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How much each rule reports. */
public final class RuleChoice {
  /** The findings of a rule that are shown. */
  public enum Extent {
    NONE,
    /** Those worth a maintainer's time. */
    DEFAULT,
    /** Every one, as under {@code --all}. */
    EVERY
  }

  /** Stands for every rule. */
  static final String ALL = "all";

  private final Map<String, Extent> named = new HashMap<>();
  private Extent others;

  public RuleChoice(boolean all) {
    others = all ? Extent.EVERY : Extent.DEFAULT;
  }

  /** Overrides earlier choices. Within one, a name beats "all", and disable beats enable. */
  public void choose(List<String> enable, List<String> disable) {
    if (enable.contains(ALL) || disable.contains(ALL)) {
      named.clear();
      others = disable.contains(ALL) ? Extent.NONE : Extent.EVERY;
    }
    for (String rule : enable) {
      named.put(rule, Extent.EVERY);
    }
    for (String rule : disable) {
      named.put(rule, Extent.NONE);
    }
    named.remove(ALL);
  }

  public Extent of(String rule) {
    return named.getOrDefault(rule, others);
  }

  /** Whether some rule may have this extent. */
  public boolean uses(Extent extent) {
    return others == extent || named.containsValue(extent);
  }
}
