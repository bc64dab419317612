package noalias.rules;

import java.util.List;
import noalias.finding.DeferContext;
import noalias.finding.DeferRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Related;
import noalias.finding.RuleText;
import noalias.finding.Screening;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.DeferredResource;
import noalias.query.Nodes;
import noalias.site.DeferSite;
import noalias.site.Verdict;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.TopLevel.Word;
import org.jspecify.annotations.Nullable;

final class DeferInLoop implements DeferRule {
  @Override
  public String id() {
    return "defer-in-loop";
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "Defers in a loop pile up on the heap until the function returns.",
        """
        A `defer` in a loop, in the body of a `range` over a function, or after a label that a
        `goto` jumps back to, takes a record on the heap each time it runs. None of the calls is
        made before the function returns, so files and locks stay held, and the function's other
        defers are no longer open-coded.
        """,
        """
        ### Example

        ```go
        for _, name := range names {
        	f, err := os.Open(name)
        	if err != nil {
        		return err
        	}
        	defer f.Close()
        	count(f)
        }
        ```

        Give each iteration a function of its own:

        ```go
        for _, name := range names {
        	if err := countFile(name); err != nil { // opens, defers Close, counts
        		return err
        	}
        }
        ```

        If everything must stay open until the end, keep the clean-ups in a preallocated slice and
        run them last-in first-out from one defer:

        ```go
        files := make([]*os.File, 0, len(names))
        defer func() {
        	for _, f := range slices.Backward(files) {
        		f.Close()
        	}
        }()
        ```

        It is a note where what the call releases is visibly kept beyond the iteration, or the loop runs
        fewer than 8 times. A defer that can run only once, as when a `return` or `break` always follows it, is a note
        that only `--all` shows.

        ### Fix safety

        There is no fix: the first form changes when the calls are made, and the second what happens
        if one of them panics.
        """);
  }

  @Override
  public boolean mayApply(Screening declaration) {
    return (declaration.has(Word.DEFER) && declaration.has(Word.GOTO))
        || (declaration.has(Word.DEFER_AFTER_FOR) && declaration.shapes().defersInLoop());
  }

  @Override
  public @Nullable Finding check(DeferContext site) {
    DeferSite defer = site.site();
    if (defer.verdict() != Verdict.HEAP) {
      return null;
    }
    DeclarationIndex code = site.code();
    String reason = DeferReasons.clause(site.text(), defer);
    List<Related> marks = DeferReasons.marks(defer);
    Stmt loop = AppendedSlice.outermostLoop(code, defer.statement(), -1);
    if (!site.canRepeat()) {
      String action =
          loop != null
              ? "defer after the loop, as this runs at most once"
              : "move the retry into a function of its own, as this runs at most once";
      return site.wantsEvery(this)
          ? site.finding(
              this, Level.NOTE, new Message(action, "it is on the heap because " + reason), marks)
          : null;
    }
    Node keeper = loop == null ? null : DeferredResource.beyond(code, defer.statement(), loop);
    if (keeper != null) {
      String kept =
          Nodes.same(keeper, loop)
              ? "they are meant to last beyond the loop"
              : "what they release is still in use (line " + site.text().line(keeper.start()) + ")";
      return site.finding(
          this,
          Level.NOTE,
          new Message(
              "run the clean-ups from one defer if the loop is long",
              "deferred calls pile up on the heap, but " + kept),
          marks);
    }
    boolean few = loop != null && SmallSlices.runsFewTimes(code, defer.statement(), loop);
    return site.finding(
        this,
        few ? Level.NOTE : Level.WARNING,
        new Message(
            "give each iteration a function of its own",
            (few ? "a few " : "")
                + "deferred calls pile up on the heap until the function returns"
                + (loop != null ? "" : ", as " + reason)),
        marks);
  }
}
