package noalias.finding;

import noalias.load.version.GoVersion;

/**
 * What to report.
 *
 * @param freeing whether to give the advice that pays only on a toolchain that frees
 * @param compiler the version whose rules are mirrored
 * @param toolchainFrees whether the toolchain in use really frees, as no released one does
 */
public record RuleOptions(
    RuleChoice rules, boolean freeing, GoVersion compiler, boolean toolchainFrees) {
  public static RuleOptions of(ReportScope all, GoVersion compiler) {
    return new RuleOptions(RuleChoice.of(all), true, compiler, false);
  }

  public RuleOptions with(RuleChoice otherRules, boolean otherFreeing) {
    return new RuleOptions(otherRules, otherFreeing, compiler, toolchainFrees);
  }

  ReportScope extentOf(Rule rule) {
    ReportScope chosen = rules.of(rule);
    boolean off =
        (rule.isAboutFreeing() && !freeing)
            || (chosen == ReportScope.DEFAULT && !rule.isOnByDefault());
    return off ? ReportScope.NONE : chosen;
  }

  public boolean isOn(Rule rule) {
    return extentOf(rule) != ReportScope.NONE;
  }

  /** Whether the rule is to report more than is worth a maintainer's time. */
  boolean wantsEvery(Rule rule) {
    return extentOf(rule) == ReportScope.EVERY;
  }
}
