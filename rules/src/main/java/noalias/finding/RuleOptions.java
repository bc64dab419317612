package noalias.finding;

import noalias.load.version.GoVersion;

/**
 * What to report.
 *
 * @param freeing whether to give the advice that pays only on a toolchain that frees
 * @param compiler the version whose rules are mirrored
 */
public record RuleOptions(RuleChoice rules, boolean freeing, GoVersion compiler) {
  public static RuleOptions of(ReportScope all, GoVersion compiler) {
    return new RuleOptions(RuleChoice.of(all), true, compiler);
  }

  public ReportScope extentOf(Rule rule) {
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
  public boolean wantsEvery(Rule rule) {
    return extentOf(rule) == ReportScope.EVERY;
  }
}
