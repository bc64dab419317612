package noalias.rules.reuse;

import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.flow.Reslices;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;

/** The conditions that a use of a slice, a map and a buffer have in common. */
final class SafeUses {
  private SafeUses() {}

  /** A function literal may mention the variable only if it has run before the next statement. */
  static void requireUncaptured(DeclarationIndex code, Local local) throws Obstacle {
    for (Occurrence use : local.occurrences()) {
      if (!Nodes.same(use.function(), local.function())) {
        boolean runsAtOnce =
            use.role() != Role.ASSIGNED
                && use.function() instanceof Expr.FuncLit literal
                && Nodes.same(code.function(literal), local.function())
                && code.user(literal) instanceof Expr.Call call
                && !isPostponed(code, call)
                && StandardCalls.callsAtOnce(code.facts(), call);
        if (!runsAtOnce) {
          throw Obstacle.doubt(code, use, "uses it in a function literal");
        }
      }
    }
  }

  /** Beyond the length are the elements of the last use, where there were zeros or a panic. */
  static void requireWithinLength(DeclarationIndex code, Expr.Slice part) throws Obstacle {
    if (Reslices.mayPassLength(code, part)) {
      throw Obstacle.doubt(code, part, "reslices it, which might expose old elements");
    }
  }

  static Expr.Call callOfMethod(DeclarationIndex code, Expr receiver) throws Obstacle {
    if (code.user(receiver) instanceof Expr.Selector method
        && code.user(method) instanceof Expr.Call call
        && Nodes.same(call.function().unparen(), method)) {
      return call;
    }
    throw Obstacle.kept(code, receiver);
  }

  static boolean isPostponed(DeclarationIndex code, Expr.Call call) {
    return code.user(call) instanceof Stmt.Defer || code.user(call) instanceof Stmt.Go;
  }
}
