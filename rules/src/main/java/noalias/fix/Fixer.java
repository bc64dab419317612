package noalias.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import noalias.finding.Finding;
import noalias.finding.RuleOptions;
import noalias.patch.Fix;
import noalias.rewrite.Edits;
import noalias.rewrite.Regressions;
import noalias.rules.Rules;
import noalias.site.FileSites;
import noalias.syntax.Spans;
import noalias.syntax.TopLevel;

/** Fixes a file in memory. */
public final class Fixer {
  private Fixer() {}

  /**
   * Applies the fixes of the wanted findings until none is left, so that a second run changes
   * nothing. That ends, since each fix frees a missed append or sizes its slice and undoes neither.
   *
   * @param wanted also sees the findings of the texts along the way
   */
  public static Fixed fix(
      FileSites file, RuleOptions options, boolean unsafeFixes, Predicate<Finding> wanted) {
    FileSites current = file;
    int applied = 0;
    while (true) {
      List<Fix> fixes = oneForEachDeclaration(current, options, unsafeFixes, wanted);
      FileSites next = current;
      // Each is proved, but maybe not in this company: inlining ties declarations together.
      while (!fixes.isEmpty()) {
        next = Edits.reanalyse(current, fixes);
        if (Regressions.between(current, next).isEmpty()) {
          break;
        }
        fixes = fixes.subList(0, fixes.size() / 2);
      }
      if (fixes.isEmpty()) {
        return new Fixed(current.source().text().bytes(), applied);
      }
      applied += fixes.size();
      current = next;
    }
  }

  /** Two fixes to one declaration may overlap, so the second is worked out anew after the first. */
  private static List<Fix> oneForEachDeclaration(
      FileSites file, RuleOptions options, boolean unsafeFixes, Predicate<Finding> wanted) {
    List<TopLevel> declarations = file.source().declarations();
    List<Fix> fixes = new ArrayList<>();
    int previous = -1;
    for (Finding finding : Rules.check(file, options)) {
      Fix fix = finding.fix();
      int declaration = Spans.indexAt(declarations, finding.start());
      if (fix != null
          && (fix.safe() || unsafeFixes)
          && declaration != previous
          && wanted.test(finding)) {
        fixes.add(fix);
        previous = declaration;
      }
    }
    return fixes;
  }
}
