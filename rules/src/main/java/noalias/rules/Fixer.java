package noalias.rules;

import java.util.BitSet;
import java.util.function.Predicate;
import noalias.finding.Finding;
import noalias.finding.RuleOptions;
import noalias.fix.Edits;
import noalias.fix.Fix;
import noalias.fix.Patch;
import noalias.site.FileSites;
import noalias.source.SourceText;
import noalias.syntax.Spans;

/** Fixes a file in memory. */
public final class Fixer {
  private Fixer() {}

  /**
   * Applies the fixes of the wanted findings until none is left, so that a second run changes
   * nothing. That ends, since each fix frees a missed append or sizes its slice and undoes neither.
   *
   * @param wanted also sees the findings of the texts along the way
   */
  public static FixedText fix(
      FileSites file, RuleOptions options, boolean unsafeFixes, Predicate<Finding> wanted) {
    FileSites current = file;
    int applied = 0;
    while (true) {
      SourceText text = current.source().text();
      Patch patch = new Patch();
      BitSet edited = new BitSet();
      for (Finding finding : Rules.check(current, options)) {
        // A second fix to one declaration is worked out anew after the first.
        int declaration = Spans.indexAt(current.source().declarations(), finding.start());
        Fix fix = edited.get(declaration) || !wanted.test(finding) ? null : finding.fix();
        if (fix != null && (fix.safe() || unsafeFixes) && patch.add(fix)) {
          edited.set(declaration);
        }
      }
      if (edited.isEmpty()) {
        return new FixedText(text.bytes(), applied);
      }
      FileSites next =
          current
              .reanalysis()
              .apply(new SourceText(text.path(), Edits.apply(text.bytes(), patch.edits())));
      if (next.failures().size() > current.failures().size()) {
        throw new IllegalStateException(
            "a fix broke the file: " + next.failures().get(0).message());
      }
      applied += edited.cardinality();
      current = next;
    }
  }
}
