package noalias.fix.unblock;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.fix.rewrite.Rewrite;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.EarlyReturns;
import noalias.query.Nodes;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Site;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@code return nil, fmt.Errorf(...)} in the loop into a {@code break}, and returns after it.
 * Nothing runs between the two, so the operands have the same values there.
 */
final class ErrorAfterLoop implements BlockerRewrite {
  /** Each takes a flag, and a function with more would be worse to read than it is slow. */
  private static final int MOST_RETURNS = 3;

  @Override
  public boolean mayRemove(AppendedSlice growth, Cause blocker) {
    return blocker.kind() == CauseKind.INLINED_CALL && returnAround(growth, blocker) != null;
  }

  /** The return right in the slice's loop that holds the blocker. */
  private static Stmt.@Nullable Return returnAround(AppendedSlice growth, Cause blocker) {
    DeclarationIndex code = growth.code();
    Expr.Name name = code.nameAt(blocker.start());
    return name != null
            && code.listed(name) instanceof Stmt.Return exit
            && Nodes.same(code.enclosing(exit), growth.loop())
        ? exit
        : null;
  }

  @Override
  public boolean apply(AppendedSlice growth, Rewrite rewrite, List<Cause> blockers) {
    List<Stmt.Return> blocking = new ArrayList<>();
    for (Cause blocker : blockers) {
      if (Spans.indexAt(blocking, blocker.start()) < 0) {
        blocking.add(Objects.requireNonNull(returnAround(growth, blocker)));
      }
    }
    // A slice that is already sized seldom grows, which is not worth reshaping its loop for.
    if (blocking.size() > MOST_RETURNS || !growth.isOwned() || !canContinueAfter(growth)) {
      return false;
    }
    for (Stmt.Return exit : blocking) {
      if (!isMovable(growth.code(), rewrite, exit)
          || !move(growth.code(), rewrite, exit, growth.loop())) {
        return false;
      }
    }
    rewrite.describe("break out of the loop and build the error after it");
    rewrite.risk("it makes the loop harder to read");
    return true;
  }

  private static boolean canContinueAfter(AppendedSlice growth) {
    Stmt loop = growth.loop();
    List<Stmt> siblings = Nodes.statements(growth.code().parent(loop));
    int index = Spans.indexAt(siblings, loop.start());
    List<Expr> results = Nodes.resultTypes(growth.function());
    // A "for {" with a break no longer ends a function, and the compiler would miss a return.
    boolean endsBlock =
        loop instanceof Stmt.For endless
            && endless.condition() == null
            && index == siblings.size() - 1;
    return index >= 0
        && !endsBlock
        && !results.isEmpty()
        && EarlyReturns.isError(growth.code().facts().typeOf(Nodes.last(results)));
  }

  private static boolean isMovable(DeclarationIndex code, Rewrite rewrite, Stmt.Return exit) {
    for (Site site : code.sites()) {
      if (Spans.contains(exit, site.offset())) {
        return false;
      }
    }
    for (Expr.Literal literal : Nodes.all(Expr.Literal.class, exit)) {
      if (code.text().line(literal.start()) != code.text().line(literal.end())) {
        return false;
      }
    }
    return Nodes.all(Expr.FuncLit.class, exit).isEmpty()
        && rewrite.comments().startWithComments(exit) == exit.start()
        && !rewrite.comments().continuesBelow(exit);
  }

  private static boolean move(DeclarationIndex code, Rewrite rewrite, Stmt.Return exit, Stmt loop) {
    List<SavedOperands.Saved> saved = SavedOperands.of(code, rewrite, exit, loop);
    if (saved == null) {
      return false;
    }
    String flag = rewrite.words().freshName("failed");
    rewrite.insertBefore(loop, flag + " := " + rewrite.words().truth(false, loop));
    StringBuilder targets = new StringBuilder(flag);
    StringBuilder values = new StringBuilder(rewrite.words().truth(true, exit));
    for (SavedOperands.Saved operand : saved) {
      rewrite.insertBefore(loop, "var " + operand.name() + " " + operand.type());
      targets.append(", ").append(operand.name());
      values.append(", ").append(operand.value());
    }
    int end = rewrite.comments().endWithComment(exit);
    String moved =
        rewrite
            .source(exit.start(), end)
            .replace(rewrite.lineBreak(exit), rewrite.lineBreak(loop) + "\t");
    rewrite.replace(
        exit.start(), end, targets + " = " + values + rewrite.lineBreak(exit) + "break");
    rewrite.insertAfter(loop, rewrite.conditional(flag, moved, loop));
    return true;
  }
}
