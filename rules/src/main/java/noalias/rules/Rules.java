package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import noalias.finding.Finding;
import noalias.finding.Fix;
import noalias.finding.RuleText;
import noalias.inspect.Growth;
import noalias.rewrite.Prover;
import noalias.site.CauseKind;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.Verdict;

/** All the rules. */
public final class Rules {
  private Rules() {}

  public static List<RuleText> texts() {
    List<RuleText> texts = new ArrayList<>();
    for (CauseKind kind : CauseKind.values()) {
      MissRule rule = MissRule.of(kind);
      if (rule != null) {
        texts.add(rule.text());
      }
    }
    texts.add(DeferInLoop.text());
    texts.add(DeferNotOpenCoded.text());
    texts.add(FreedWhileAliased.text());
    texts.add(MustFree.text());
    texts.add(UnusedIgnore.text());
    return texts;
  }

  /** The file's findings, in source order. */
  public static List<Finding> check(FileSites file, RuleOptions options) {
    return check(file, options, 0, Integer.MAX_VALUE);
  }

  /** The findings of the declarations that overlap a span. */
  public static List<Finding> check(FileSites file, RuleOptions options, int start, int end) {
    List<Finding> findings = new ArrayList<>();
    List<DeclarationCheck> checks = new ArrayList<>();
    Prover prover = null;
    for (int i = 0; i < file.declarations().size(); i++) {
      DeclarationSites declaration = file.declarations().get(i);
      if (declaration.declaration().end() < start
          || declaration.declaration().start() > end
          || !mayReport(declaration, options)) {
        continue;
      }
      DeclarationCheck check = new DeclarationCheck(file.source(), declaration, options);
      List<Growth> slices = check.reportedSlices();
      if (slices.isEmpty()) {
        check.report(Map.of(), findings);
      } else {
        prover = prover == null ? new Prover(file, options.unsafeFixes()) : prover;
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

  private static boolean mayReport(DeclarationSites declaration, RuleOptions options) {
    for (Site site : declaration.sites()) {
      Verdict verdict = site.verdict();
      if (verdict != Verdict.OPEN_CODED && (verdict != Verdict.STACK || options.all())) {
        return true;
      }
    }
    return false;
  }
}
