package noalias.rules;

import java.util.ArrayList;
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
import noalias.query.Nodes;
import noalias.query.lifetime.DeferredResource;
import noalias.site.DeferReason;
import noalias.site.DeferSite;
import noalias.site.Verdict;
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
        A deferred call runs when the function returns, not when the iteration ends. So in a loop
        the calls pile up, and files and locks stay held. Each one also needs a record on the heap,
        and the function's other defers get a little slower. A `range` over a function counts as a
        loop, and so does a `goto` that jumps back.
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

        A loop gets one finding, at its first `defer`. It is a warning, which advises the first
        form, if nothing needs the resource after its iteration. It is a note, which advises the
        second form, if later code may need it. That is so if the resource is stored, is handed to a
        goroutine or to a call that may keep it, or leads to the next iteration, as in `n = n.next`.
        It is also so for a lock or a file path if more work follows the loop.

        A loop that runs fewer than 8 times gets a note. `--all` also shows a loop's other defers,
        and a defer that can run only once, as when a `return` or `break` always follows it.

        ### Fix safety

        There is no fix. The first form makes the calls earlier, and the second skips the remaining
        calls if one of them panics.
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
    DeclarationIndex code = site.code();
    if (!code.hasGoto() && !code.shapes().defersInLoop()) {
      return null;
    }
    boolean repeats = site.canRepeat(defer.statement());
    if ((!repeats && !site.wantsEvery(this)) || defer.verdict() != Verdict.HEAP) {
      return null;
    }
    List<DeferReason> reasons =
        defer.onHeapAnyway().isEmpty() ? defer.reasons() : defer.onHeapAnyway();
    List<Related> marks = new ArrayList<>(DeferReasons.marks(reasons));
    String reason = DeferReasons.clause(site.text(), reasons);
    if (!repeats) {
      Message message =
          new Message(
              DeferReasons.RARELY_MATTERS,
              "this `defer` runs at most once, but is slower because " + reason);
      return site.finding(this, Level.NOTE, message, marks);
    }
    Stmt loop = code.loop(defer.statement());
    if (loop == null) {
      Message message =
          new Message(
              "clean up each failed attempt directly, and `defer` only after the last",
              "deferred calls pile up, since " + reason);
      return site.finding(this, Level.WARNING, message, marks);
    }
    List<Stmt.Defer> all = defersOf(site, loop);
    if (Nodes.same(all.get(0), defer.statement())) {
      for (Stmt.Defer other : all.subList(1, all.size())) {
        marks.add(new Related(other.start(), other.end(), "also deferred"));
      }
    } else if (!site.wantsEvery(this)) {
      return null;
    }
    if (isNeededLater(code, loop)) {
      Message message =
          new Message(
              "collect the clean-ups in a slice and run them from one `defer` if this loop is long",
              "deferred calls pile up, and later code may still need what they release");
      return site.finding(this, Level.NOTE, message, marks);
    }
    Stmt outermost = AppendedSlice.outermostLoop(code, defer.statement(), -1);
    boolean few =
        outermost != null
            && (SmallSlices.runsFewTimes(code, defer.statement(), outermost)
                || (Nodes.same(outermost, loop) && SmallSlices.isOverShortList(code, loop)));
    Message message =
        new Message(
            "give each iteration a function of its own",
            (few ? "a few " : "")
                + "deferred calls pile up, and none of them runs until the function returns");
    return site.finding(this, few ? Level.NOTE : Level.WARNING, message, marks);
  }

  /** Those that a function for the loop's body would take with it. */
  private static List<Stmt.Defer> defersOf(DeferContext site, Stmt loop) {
    DeclarationIndex code = site.code();
    return code.once(
        List.of(DeferInLoop.class, loop.start()),
        () ->
            code.own(Stmt.Defer.class, loop).stream()
                .filter(each -> Nodes.same(code.loop(each), loop) && site.canRepeat(each))
                .toList());
  }

  /** One defer that must wait rules the function out, even one in an inner loop. */
  private static boolean isNeededLater(DeclarationIndex code, Stmt loop) {
    return code.once(
        List.of(DeferredResource.class, loop.start(), loop.end()),
        () ->
            code.own(Stmt.Defer.class, loop).stream()
                .anyMatch(each -> DeferredResource.isNeededLater(code, each, loop)));
  }
}
