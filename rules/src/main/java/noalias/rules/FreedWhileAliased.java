package noalias.rules;

import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Related;
import noalias.finding.RuleText;
import noalias.finding.Screening;
import noalias.load.version.Releases;
import noalias.site.Cause;
import noalias.site.Verdict;
import noalias.syntax.TopLevel.Word;
import org.jspecify.annotations.Nullable;

final class FreedWhileAliased implements AppendRule {
  @Override
  public String id() {
    return "freed-while-aliased";
  }

  @Override
  public boolean isAboutFreeing() {
    return true;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "With runtimefreegc, a compiler bug frees an array that is still in use.",
        """
        With Go's `runtimefreegc` experiment, `append` frees a slice's old array if nothing else
        holds it. In `cur, prev = append(cur, x), cur` the compiler overlooks that `prev` holds it.
        The program frees the array, and later allocations overwrite the elements of `prev`. Go 1.26
        to 1.28 all have this bug (golang/go#80697).
        """,
        """
        ### Example

        ```go
        cur := make([]int64, n)
        cur, prev = append(cur, 7), cur
        ```

        Make the copy first, so that the compiler sees it in time:

        ```go
        cur := make([]int64, n)
        prev = cur
        cur = append(cur, 7)
        ```

        In a loop that began after the declaration the compiler does see the copy, and frees
        nothing.

        ### Fix safety

        There is no fix. No other rule offers a fix that would expose this bug.
        """);
  }

  @Override
  public boolean survivesProfile() {
    return true;
  }

  @Override
  public boolean mayApply(Screening declaration) {
    return declaration.has(Word.APPEND) && declaration.shapes().mayFreeInUse();
  }

  @Override
  public @Nullable Finding check(AppendContext site) {
    Cause copy = site.code().shapes().mayFreeInUse() ? site.site().aliasedInSameAssignment() : null;
    if (copy == null || !Releases.freesWhileAliased(site.options().compiler())) {
      return null;
    }
    String reason =
        "with runtimefreegc, a compiler bug (golang/go#80697) "
            + (site.site().verdict() == Verdict.UNKNOWN ? "may free" : "frees")
            + " the array that line "
            + site.text().line(copy.start())
            + " still uses";
    return site.finding(
            this,
            Level.WARNING,
            new Message(
                "read "
                    + new MissMessage(site).slice()
                    + " in a statement of its own before this append",
                reason),
            List.of(new Related(copy.start(), copy.end(), "this uses the old array")))
        .because(List.of(copy));
  }
}
