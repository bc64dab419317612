package noalias.query;

import java.util.List;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Where {@code break} and {@code continue} go. */
public final class Branches {
  private Branches() {}

  /** The statement that a {@code break} or {@code continue} refers to; null for any other. */
  public static @Nullable Stmt target(DeclarationIndex code, Stmt.Branch branch) {
    if (branch.kind() == Stmt.BranchKind.GOTO || branch.kind() == Stmt.BranchKind.FALLTHROUGH) {
      return null;
    }
    Expr.Name label = branch.label();
    if (label != null) {
      return code.jumps().labelled(label);
    } else if (branch.kind() == Stmt.BranchKind.CONTINUE) {
      return code.loop(branch);
    }
    for (Node outer = code.enclosing(branch); outer != null; outer = code.enclosing(outer)) {
      if (Nodes.isBreakable(outer)) {
        return (Stmt) outer;
      }
    }
    return null;
  }

  /** Whether control cannot run off the end of these statements. */
  public static boolean leaves(DeclarationIndex code, List<Stmt> statements) {
    Stmt last = statements.isEmpty() ? null : Nodes.last(statements);
    return last instanceof Stmt.Return
        || (last instanceof Stmt.Branch branch && branch.kind() != Stmt.BranchKind.FALLTHROUGH)
        || (last != null && TerminatingCalls.neverReturns(code.facts(), last));
  }
}
