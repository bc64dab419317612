package noalias.rewrite;

import java.util.ArrayList;
import java.util.List;
import noalias.inspect.Code;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Site;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/**
 * Turns {@code return nil, fmt.Errorf(...)} in the loop into a {@code break}, and returns after it.
 * Nothing runs between the two, so the operands have the same values there.
 */
final class ErrorAfterLoop {
  /** Each takes a flag, and a function with more would be worse to read than it is slow. */
  private static final int MOST_RETURNS = 3;

  private ErrorAfterLoop() {}

  /** Returns the statements that it moved. */
  static List<Stmt.Return> apply(Growth growth, Rewrite rewrite, List<Cause> blockers) {
    Code code = growth.code();
    Stmt loop = growth.loop();
    List<Stmt.Return> returns = code.exits(loop).returns();
    List<Stmt.Return> blocking = new ArrayList<>();
    for (Cause cause : blockers) {
      int index = Spans.indexAt(returns, cause.start());
      if (cause.kind() == CauseKind.INLINED_CALL
          && index >= 0
          && Spans.indexAt(blocking, cause.start()) < 0) {
        blocking.add(returns.get(index));
      }
    }
    if (blocking.isEmpty() || blocking.size() > MOST_RETURNS || !canContinueAfter(growth)) {
      return List.of();
    }
    for (Stmt.Return exit : blocking) {
      if (!isMovable(code, exit, loop) || !move(code, rewrite, exit, loop)) {
        return List.of();
      }
    }
    rewrite.describe("build the error after the loop");
    return blocking;
  }

  private static boolean canContinueAfter(Growth growth) {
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
        && growth.code().isPredeclared(results.get(results.size() - 1), "error");
  }

  private static boolean isMovable(Code code, Stmt.Return exit, Stmt loop) {
    if (!Nodes.same(code.enclosing(exit), loop)) {
      return false;
    }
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
        && Spans.indexAt(Nodes.statements(code.parent(exit)), exit.start()) >= 0;
  }

  private static boolean move(Code code, Rewrite rewrite, Stmt.Return exit, Stmt loop) {
    List<SavedOperands.Saved> saved = SavedOperands.of(code, rewrite, exit, loop);
    if (saved == null) {
      return false;
    }
    String flag = rewrite.freshName("failed");
    rewrite.insertBefore(loop, flag + " := " + rewrite.predeclared("false"));
    StringBuilder targets = new StringBuilder(flag);
    StringBuilder values = new StringBuilder(rewrite.predeclared("true"));
    for (SavedOperands.Saved operand : saved) {
      rewrite.insertBefore(loop, "var " + operand.name() + " " + operand.type());
      targets.append(", ").append(operand.name());
      values.append(", ").append(operand.value());
    }
    int end = rewrite.endWithComment(exit);
    String inside = rewrite.lineBreak(loop) + "\t";
    String moved = rewrite.source(exit.start(), end).replace(rewrite.lineBreak(exit), inside);
    rewrite.replace(
        exit.start(), end, targets + " = " + values + rewrite.lineBreak(exit) + "break");
    rewrite.insertAfter(loop, "if " + flag + " {" + inside + moved + rewrite.lineBreak(loop) + "}");
    return true;
  }
}
