package noalias.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.suppress.Suppressions;
import noalias.check.suppress.UnusedIgnores;
import noalias.config.Key;
import noalias.finding.Finding;
import noalias.finding.ReportScope;
import noalias.finding.RuleChoice;
import noalias.finding.RuleOptions;
import noalias.rules.FixedText;
import noalias.rules.Fixer;
import noalias.rules.Rules;
import noalias.site.FileSites;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** The findings of one file that the user asked for. It is for one thread at a time. */
public final class FileCheck {
  private final ConfiguredFile subject;
  private final FileSites analysis;
  private final SourceText text;
  private final RuleOptions options;
  private final FindingFilter filter;
  private final List<Finding> findings = new ArrayList<>();
  private final List<Finding> hot;
  private final boolean hasProfile;
  private int suppressed;

  FileCheck(
      ConfiguredFile subject,
      FileSites analysis,
      RuleOptions options,
      List<Finding> found,
      @Nullable NewCode newCode,
      @Nullable HotFindings hot) {
    this.subject = subject;
    this.analysis = analysis;
    this.text = analysis.source().text();
    this.options = options;
    this.hasProfile = hot != null;
    List<Finding> profiled = hot == null ? List.of() : hot.in(text.path());
    this.hot = current(profiled);
    this.filter = new FindingFilter(analysis.source(), subject.configuration(), newCode);
    for (Finding finding : found) {
      report(finding);
    }
    profiled = profiled.stream().filter(each -> options.isOn(each.rule())).toList();
    current(hot == null ? profiled : hot.withoutRivals(profiled)).forEach(this::report);
    for (Finding finding : unusedIgnores(found)) {
      report(finding);
    }
    findings.sort(Finding.BY_POSITION);
  }

  /** An editor keeps those of an earlier text while the user types. */
  private List<Finding> current(List<Finding> profiled) {
    return profiled.isEmpty() || Arrays.equals(profiled.get(0).text().bytes(), text.bytes())
        ? profiled
        : MovedFindings.to(text, profiled);
  }

  public ConfiguredFile subject() {
    return subject;
  }

  public FileSites analysis() {
    return analysis;
  }

  /** In source order. Their fixes are worked out when asked for. */
  public List<Finding> findings() {
    return findings;
  }

  /**
   * Those with the fixes that a run may write. The fixes of a profile need {@code --unsafe-fixes},
   * so with one that flag must not also bring in those that may change behaviour.
   */
  List<Finding> findingsToFix() {
    return hasProfile ? findings.stream().map(Finding::withoutRiskyFix).toList() : findings;
  }

  /** The text with every fix applied that the configuration allows; null if there is none. */
  @Nullable FixedFile fixAll() {
    boolean fixable = false;
    for (Finding finding : findings) {
      // Those that rest on a profile are applied across files.
      fixable |= finding.profile() == null && finding.fix() != null;
    }
    if (!fixable || analysis.source().error() != null) {
      return null;
    }
    boolean unsafe = !hasProfile && subject.configuration().isOn(Key.UNSAFE_FIXES);
    FixedText fixed = Fixer.fix(analysis, options, unsafe, filter::isWanted);
    return Arrays.equals(fixed.text(), text.bytes())
        ? null
        : new FixedFile(text, new SourceText(text.path(), fixed.text()), fixed.fixes());
  }

  int suppressed() {
    return suppressed;
  }

  private void report(Finding finding) {
    if (!filter.isAskedFor(finding)) {
      return;
    }
    if (filter.isSuppressed(finding)) {
      suppressed++;
    } else {
      findings.add(finding.withLevel(filter.levelOf(finding)));
    }
  }

  /** An ignore is in use if any choice of rules needs it, so that flags cannot make it stale. */
  private List<Finding> unusedIgnores(List<Finding> found) {
    if (!options.isOn(Rules.UNUSED_IGNORE)
        || !analysis.failures().isEmpty()
        || !Suppressions.mayHaveOwn(text)) {
      return List.of();
    }
    List<Finding> possible = new ArrayList<>(hot);
    possible.addAll(found);
    Suppressions suppressions = filter.suppressions(text);
    if (UnusedIgnores.find(suppressions, possible, analysis.sites()).isEmpty()) {
      return List.of();
    }
    // Only with an ignore in doubt is every site under an ignore put to every choice.
    FileSites whole = subject.analyze(UnusedIgnores.concerned(suppressions, analysis.source()));
    for (ReportScope extent : List.of(ReportScope.DEFAULT, ReportScope.EVERY)) {
      for (boolean freeing : List.of(true, false)) {
        RuleOptions choice = options.with(RuleChoice.of(extent), freeing);
        possible.addAll(Rules.check(whole, choice));
      }
    }
    return whole.failures().isEmpty()
        ? UnusedIgnores.find(suppressions, possible, whole.sites())
        : List.of();
  }
}
