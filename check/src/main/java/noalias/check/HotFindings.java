package noalias.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.finding.Finding;
import noalias.finding.ProfileRule;
import noalias.finding.ReportScope;
import noalias.finding.Rule;
import noalias.finding.RuleChoice;
import noalias.finding.RuleOptions;
import noalias.profile.match.Hotspots;
import noalias.profile.pprof.AppendProfile;
import noalias.rules.Rules;

/**
 * The findings that rest on profiles. A slice's appends may be in many files, so these come first.
 */
public final class HotFindings {
  private static final double DEFAULT_SHARE = 0.001;

  private final Map<Path, List<Finding>> byFile = new HashMap<>();
  private final boolean forTrials;

  /**
   * Call it on a thread that may analyse. The configuration is that of the working directory, and
   * {@code fixed} has the files that this run has written.
   */
  public HotFindings(Hotspots hotspots, Configuration configuration, Set<Path> fixed) {
    this(configuration, false, (rule, share) -> rule.check(hotspots, share, fixed));
  }

  /** Those whose fixes are for benchmarks to try. */
  public static HotFindings forTrials(Hotspots hotspots, Configuration configuration) {
    return new HotFindings(configuration, true, (rule, share) -> rule.trials(hotspots, share));
  }

  private HotFindings(
      Configuration configuration,
      boolean forTrials,
      BiFunction<ProfileRule, Double, List<Finding>> check) {
    this.forTrials = forTrials;
    for (ProfileRule rule : Rules.ofKind(ProfileRule.class)) {
      double usual = configuration.rules().of(rule) == ReportScope.EVERY ? 0 : DEFAULT_SHARE;
      double share = configuration.share(Key.MIN_SHARE, usual);
      for (Finding finding : check.apply(rule, share)) {
        byFile.computeIfAbsent(finding.text().path(), unused -> new ArrayList<>()).add(finding);
      }
    }
  }

  List<Finding> in(Path file) {
    return byFile.getOrDefault(file, List.of());
  }

  /**
   * Where several rules report on one variable or call, the worst finding with a fix stands alone.
   * Trials keep the others, in case that one does not pay.
   */
  List<Finding> withoutRivals(List<Finding> findings) {
    if (forTrials) {
      return findings;
    }
    Map<Integer, Finding> best = new HashMap<>();
    findings.stream()
        .filter(finding -> finding.fix() != null)
        .sorted(HotFindings::byWaste)
        .forEach(finding -> best.putIfAbsent(subjectOf(finding), finding));
    return findings.stream()
        .filter(each -> best.getOrDefault(subjectOf(each), each).rule() == each.rule())
        .toList();
  }

  private static int subjectOf(Finding finding) {
    return finding.declaration() != Finding.NOWHERE ? finding.declaration() : finding.start();
  }

  /** A profile silences the rules that guess at cost, unless all their findings are asked for. */
  static RuleOptions narrowed(RuleOptions options) {
    RuleChoice choice = options.rules();
    for (Rule rule : Rules.all()) {
      if (!rule.survivesProfile() && choice.of(rule) == ReportScope.DEFAULT) {
        choice = choice.with(rule, ReportScope.NONE);
      }
    }
    return options.with(choice, options.freeing());
  }

  /** The worst first, and then those that no profile speaks of. */
  static int byWaste(Finding a, Finding b) {
    AppendProfile first = a.profile();
    AppendProfile second = b.profile();
    return Long.compare(
        second == null ? -1 : second.atStake(), first == null ? -1 : first.atStake());
  }
}
