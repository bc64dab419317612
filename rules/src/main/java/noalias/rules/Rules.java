package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import noalias.finding.Extent;
import noalias.finding.Finding;
import noalias.finding.Rule;
import noalias.finding.RuleOptions;
import noalias.inspect.Growth;
import noalias.patch.Fix;
import noalias.rewrite.Prover;
import noalias.site.CauseKind;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.Verdict;
import org.jspecify.annotations.Nullable;

/** All the rules. */
public final class Rules {
  private Rules() {}

  public static final Rule MUST_FREE = MustFree.RULE;
  public static final Rule FREED_WHILE_ALIASED = FreedWhileAliased.RULE;
  public static final Rule UNUSED_IGNORE = UnusedIgnore.RULE;

  private static final List<Rule> ALL =
      List.of(
          new NamedResult(),
          new NotLocal(),
          new NotSelfAppend(),
          new Aliased(),
          new InlinedCall(),
          new Closure(),
          new Label(),
          new PointerElements(),
          new Spread(),
          DeferInLoop.RULE,
          DeferNotOpenCoded.RULE,
          FREED_WHILE_ALIASED,
          MUST_FREE,
          HotAppend.RULE,
          UNUSED_IGNORE);

  public static List<Rule> all() {
    return ALL;
  }

  public static @Nullable Rule named(String id) {
    for (Rule rule : ALL) {
      if (rule.id().equals(id)) {
        return rule;
      }
    }
    return null;
  }

  /** Null for the causes of an unknown verdict, which are no fault of the code. */
  public static @Nullable Rule of(CauseKind kind) {
    for (Rule rule : ALL) {
      if (rule instanceof MissRule miss && miss.cause() == kind) {
        return rule;
      }
    }
    return null;
  }

  /** The file's findings, in source order. */
  public static List<Finding> check(FileSites file, RuleOptions options) {
    return check(file, options, 0, Integer.MAX_VALUE);
  }

  /** The findings of the declarations that overlap a span. */
  public static List<Finding> check(FileSites file, RuleOptions options, int start, int end) {
    List<Finding> findings = new ArrayList<>();
    for (Extent extent : List.of(Extent.DEFAULT, Extent.EVERY)) {
      if (options.rules().uses(extent)) {
        for (Finding finding : check(file, options, extent == Extent.EVERY, start, end)) {
          if (options.extentOf(finding.rule()) == extent) {
            findings.add(finding);
          }
        }
      }
    }
    findings.sort(Finding.BY_POSITION);
    return findings;
  }

  private static List<Finding> check(
      FileSites file, RuleOptions options, boolean all, int start, int end) {
    List<Finding> findings = new ArrayList<>();
    List<DeclarationCheck> checks = new ArrayList<>();
    Prover prover = null;
    for (int i = 0; i < file.declarations().size(); i++) {
      DeclarationSites declaration = file.declarations().get(i);
      if (declaration.declaration().end() < start
          || declaration.declaration().start() > end
          || !mayReport(declaration, all)) {
        continue;
      }
      DeclarationCheck check = new DeclarationCheck(file.source(), declaration, options, all);
      List<Growth> slices = check.reportedSlices();
      // A file with a syntax error is never rewritten.
      if (slices.isEmpty() || file.source().error() != null) {
        check.report(Map.of(), findings);
      } else {
        prover = prover == null ? new Prover(file, true) : prover;
        prover.add(i, slices);
        checks.add(check);
      }
    }
    if (prover != null) {
      Map<Integer, Fix> fixes = prover.prove();
      for (DeclarationCheck check : checks) {
        check.report(fixes, findings);
      }
      findings.sort(Finding.BY_POSITION);
    }
    return findings;
  }

  private static boolean mayReport(DeclarationSites declaration, boolean all) {
    for (Site site : declaration.sites()) {
      Verdict verdict = site.verdict();
      if (verdict != Verdict.OPEN_CODED && (verdict != Verdict.STACK || all)) {
        return true;
      }
    }
    return false;
  }
}
