package noalias.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import noalias.config.RuleChoice.Extent;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.fix.Fixed;
import noalias.fix.Fixer;
import noalias.git.Changes;
import noalias.load.GoVersion;
import noalias.rules.RuleOptions;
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
    List<Extent> fixable = new ArrayList<>();
    for (Extent extent : List.of(Extent.DEFAULT, Extent.EVERY)) {
      if (options.rules().uses(extent) && report(extent)) {
        fixable.add(extent);
      }
    }
    reportUnusedIgnores();
    if (outcome.findings.size() > 1) {
      outcome.findings.sort(Finding.BY_POSITION);
    }
    countOtherMisses();
    if (fix && analysis.source().error() == null) {
      fix(fixable);
    }
    return outcome;
  }

  /** Reports for the rules that have this extent, and returns whether a finding has a fix. */
  private boolean report(Extent extent) {
    boolean fixable = false;
    for (Finding finding : Rules.check(analysis, ruleOptions(extent))) {
      if (options.rules().of(finding.rule()) == extent && filter.isNew(finding)) {
        accountedFor.set(finding.start());
        if (filter.isSuppressed(finding)) {
          outcome.suppressed++;
        } else {
          outcome.findings.add(finding);
          fixable |= finding.fix() != null;
        }
      }
    }
    return fixable;
  }

  /** An ignore is in use if any choice of rules needs it, so that flags cannot make it stale. */
  private void reportUnusedIgnores() {
    if (options.rules().of(UnusedIgnores.RULE) == Extent.NONE
        || !analysis.failures().isEmpty()
        || !Suppressions.mayHaveOwn(text)) {
      return;
    }
    List<Finding> possible = new ArrayList<>(Rules.check(analysis, ruleOptions(Extent.DEFAULT)));
    possible.addAll(Rules.check(analysis, ruleOptions(Extent.EVERY)));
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
      Finding unsaid =
          new Finding(first.id(), Level.NOTE, text, at, at, "", "", site.causes(), List.of(), null);
      if (isWanted(unsaid, Extent.DEFAULT)) {
        outcome.otherMisses.add(first);
      }
    }
  }

  private void fix(List<Extent> extents) {
    byte[] fixedText = text.bytes();
    int fixes = 0;
    for (Extent extent : extents) {
      FileSites current =
          fixes == 0
              ? analysis
              : analysis.reanalysis().apply(new SourceText(text.path(), fixedText));
      Fixed fixed = Fixer.fix(current, ruleOptions(extent), finding -> isWanted(finding, extent));
      fixedText = fixed.text();
      fixes += fixed.fixes();
    }
    if (!Arrays.equals(fixedText, text.bytes())) {
      outcome.rewrites.add(new Rewrite(text, new SourceText(text.path(), fixedText), fixes));
    }
  }

  private boolean isWanted(Finding finding, Extent extent) {
    return options.rules().of(finding.rule()) == extent
        && filter.isNew(finding)
        && !filter.isSuppressed(finding);
  }

  private RuleOptions ruleOptions(Extent extent) {
    return new RuleOptions(extent == Extent.EVERY, options.unsafeFixes(), compiler);
  }
}
