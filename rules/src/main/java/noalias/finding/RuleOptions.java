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
    return rule.isAboutFreeing() && !freeing ? ReportScope.NONE : rules.of(rule);
  }
}
