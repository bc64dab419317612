package noalias.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import noalias.finding.Extent;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.finding.RuleOptions;
import noalias.fix.Fixed;
import noalias.fix.Fixer;
import noalias.git.Changes;
import noalias.load.version.GoVersion;
import noalias.rules.Rules;
import noalias.run.Workspace;
import noalias.site.CauseKind;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.suppress.Suppressions;
import noalias.suppress.UnusedIgnores;
import org.jspecify.annotations.Nullable;

/** Runs the rules on one file, and keeps the findings and fixes that the user asked for. */
final class FileCheck {
  private final FileSites analysis;
  private final SourceText text;
  private final CheckOptions options;
  private final GoVersion compiler;
  private final FindingFilter filter;
  private final Outcome outcome = new Outcome();
  private final BitSet accountedFor = new BitSet();

  FileCheck(
      FileSites analysis, CheckOptions options, GoVersion compiler, @Nullable Changes changes) {
    this.analysis = analysis;
    this.text = analysis.source().text();
    this.options = options;
    this.compiler = compiler;
    this.filter = new FindingFilter(analysis.source(), changes);
  }

  Outcome run(boolean fix) {
    outcome.files = analysis.source().error() == null ? 1 : 0;
    boolean fixable = report();
    reportUnusedIgnores();
    if (outcome.findings.size() > 1) {
      outcome.findings.sort(Finding.BY_POSITION);
    }
    countOtherMisses();
    if (fix && fixable && analysis.source().error() == null) {
      fix();
    }
    return outcome;
  }

  /** Returns whether a finding has a fix. */
  private boolean report() {
    boolean fixable = false;
    for (Finding finding : Rules.check(analysis, ruleOptions())) {
      if (filter.isNew(finding)) {
        accountedFor.set(finding.start());
        if (filter.isSuppressed(finding)) {
          outcome.suppressed++;
        } else {
          outcome.findings.add(finding.settled());
          fixable |= finding.fix() != null;
        }
      }
    }
    return fixable;
  }

  /** An ignore is in use if any choice of rules needs it, so that flags cannot make it stale. */
  private void reportUnusedIgnores() {
    if (options.rules().of(Rules.UNUSED_IGNORE) == Extent.NONE
        || !analysis.failures().isEmpty()
        || !Suppressions.mayHaveOwn(text)) {
      return;
    }
    List<Finding> possible =
        new ArrayList<>(Rules.check(analysis, RuleOptions.of(Extent.DEFAULT, compiler)));
    possible.addAll(Rules.check(analysis, RuleOptions.of(Extent.EVERY, compiler)));
    for (Finding finding :
        UnusedIgnores.find(filter.suppressions(text), possible, Workspace.sitesOf(analysis))) {
      if (filter.isNew(finding) && !filter.isSuppressed(finding)) {
        outcome.findings.add(finding);
      }
    }
  }

  private void countOtherMisses() {
    for (Site site : Workspace.sitesOf(analysis)) {
      int at = site.offset();
      if (site.verdict() != Verdict.MISSED || site.causes().isEmpty() || accountedFor.get(at)) {
        continue;
      }
      CauseKind first = site.causes().get(0).kind();
      Rule rule = Objects.requireNonNull(Rules.of(first));
      Finding unsaid =
          new Finding(
              rule, Level.NOTE, text, at, at, "", "", site.causes(), List.of(), Finding.NO_FIX);
      if (options.rules().of(rule) == Extent.DEFAULT && isWanted(unsaid)) {
        outcome.otherMisses.add(first);
      }
    }
  }

  private void fix() {
    Fixed fixed = Fixer.fix(analysis, ruleOptions(), options.unsafeFixes(), this::isWanted);
    byte[] fixedText = fixed.text();
    if (!Arrays.equals(fixedText, text.bytes())) {
      outcome.rewrites.add(
          new Rewrite(text, new SourceText(text.path(), fixedText), fixed.fixes()));
    }
  }

  private boolean isWanted(Finding finding) {
    return filter.isNew(finding) && !filter.isSuppressed(finding);
  }

  private RuleOptions ruleOptions() {
    return new RuleOptions(options.rules(), true, compiler);
  }
}
