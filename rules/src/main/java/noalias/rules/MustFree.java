package noalias.rules;

import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.RuleText;
import noalias.finding.Screening;
import noalias.fix.Fix;
import noalias.fix.unblock.FreeingSearch;
import noalias.query.AppendedSlice;
import noalias.query.Nodes;
import noalias.query.directive.MustFreeMarks;
import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.site.Verdict;
import noalias.syntax.TopLevel.Word;
import org.jspecify.annotations.Nullable;

final class MustFree implements AppendRule {
  @Override
  public String id() {
    return "must-free";
  }

  @Override
  public boolean isAboutFreeing() {
    return true;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "An append marked //noalias:mustfree is not freed.",
        """
        Go's `runtimefreegc` experiment frees the arrays that a slice outgrows, but a small edit can
        stop that. One new `fmt.Errorf` in the loop is enough, and no test fails. Put
        `//noalias:mustfree` on a function or on an append to get a warning when that happens.
        """,
        """
        ### Example

        ```go
        //noalias:mustfree
        func Squares(n int) []int {
        	var out []int
        	for i := 0; i*i < n; i++ {
        		out = append(out, i*i)
        	}
        	return out
        }
        ```

        Write the directive right above a function, statement or function literal, or at the end of
        its first line. A reason may follow it. There is also a warning if the append stops freeing
        where the selected packages inline the function, or for one of their type arguments. If
        noalias cannot tell, as in a generic function that nothing uses, it gives a note.

        ### Fix safety

        The finding carries the fix that frees the slice, if there is one.
        """);
  }

  @Override
  public boolean survivesProfile() {
    return true;
  }

  @Override
  public boolean mayApply(Screening declaration) {
    return declaration.has(Word.APPEND) && declaration.hasMustFree();
  }

  @Override
  public @Nullable Finding check(AppendContext site) {
    AppendSite append = site.site();
    if (!site.mustFree() || append.verdict() == Verdict.NOT_COMPILED) {
      return null;
    }
    MissMessage miss = new MissMessage(site);
    String directive = Message.code(MustFreeMarks.DIRECTIVE);
    String fails = directive + " does not hold because ";
    if (append.verdict() == Verdict.MISSED) {
      Fix fix = site.fixOf(this);
      String action =
          fix != null ? fix.title() : "let the compiler free " + miss.slice() + " or drop the mark";
      return site.finding(
          this, Level.WARNING, new Message(action, fails + miss.reason()), miss.marks());
    }
    Copy missed = CopyVerdicts.firstMiss(site);
    if (missed != null) {
      Message message =
          new Message(
              "mend this append " + CopyVerdicts.describe(missed),
              fails + CopyVerdicts.reason(site, missed));
      return site.finding(this, Level.WARNING, message, miss.marks(missed.causes()))
          .because(missed.causes());
    }
    // A demand that cannot be checked should not pass in silence.
    return CopyVerdicts.isFreed(site, append)
        ? null
        : site.finding(
            this,
            Level.NOTE,
            new Message(
                directive + " cannot be checked here",
                UnknownReasons.clause(Nodes.last(append.causes()))),
            List.of());
  }

  @Override
  public @Nullable Fix fix(AppendContext site) {
    AppendedSlice growth = site.growth();
    return growth == null || site.site().verdict() != Verdict.MISSED
        ? null
        : FreeingSearch.fix(growth);
  }
}
