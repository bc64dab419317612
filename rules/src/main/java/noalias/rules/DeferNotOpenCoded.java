package noalias.rules;

import noalias.finding.DeferContext;
import noalias.finding.DeferRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.RuleText;
import noalias.finding.Screening;
import noalias.site.DeferSite;
import noalias.site.Verdict;
import noalias.syntax.TopLevel.Word;
import org.jspecify.annotations.Nullable;

final class DeferNotOpenCoded implements DeferRule {
  @Override
  public String id() {
    return "defer-not-open-coded";
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A defer costs a few nanoseconds more, because the compiler cannot make it a direct call.",
        """
        The compiler usually open-codes a `defer`: it puts the call at each return, where it costs
        little more than a direct call. It falls back on a slower call through the runtime if the
        function has a defer in a loop, a result that escapes to the heap, or more than 8 defers. It
        also does so if the number of returns times the number of defers is over 15.
        """,
        """
        ### Example

        ```go
        func load() (cfg Config, err error) {
        	mu.Lock()
        	defer mu.Unlock()
        	registry.last = &cfg // the result escapes
        	return
        }
        ```

        The difference is a few nanoseconds a call. In a hot function, move the defer and what it
        guards into a small function of their own. This is reported only with `--all`.

        ### Fix safety

        There is no fix.
        """);
  }

  @Override
  public boolean isOnByDefault() {
    return false;
  }

  @Override
  public boolean mayApply(Screening declaration) {
    return declaration.has(Word.DEFER);
  }

  @Override
  public @Nullable Finding check(DeferContext site) {
    DeferSite defer = site.site();
    if (defer.verdict() != Verdict.STACK) {
      return null;
    }
    Message message =
        new Message(
            DeferReasons.RARELY_MATTERS,
            "this `defer` costs a few nanoseconds more because "
                + DeferReasons.clause(site.text(), defer.reasons()));
    return site.finding(this, Level.NOTE, message, DeferReasons.marks(defer.reasons()));
  }
}
