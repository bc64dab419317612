package noalias.finding;

import noalias.fix.Fix;
import org.jspecify.annotations.Nullable;

/** One thing that is reported. Each rule is a single object, so compare rules by identity. */
public interface Rule {
  /** The name that users write in flags, configuration and comments. */
  String id();

  RuleText text();

  /** Whether it matters only on a toolchain that frees. */
  default boolean isAboutFreeing() {
    return false;
  }

  /** What it has to say about a site. Null also for a rule that is about something else. */
  default @Nullable Finding check(SiteContext site) {
    return null;
  }

  /** The best fix for its finding there, proved, and safe or not. */
  default @Nullable Fix fix(SiteContext site) {
    return null;
  }
}
