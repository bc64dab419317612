package noalias.rules.reuse;

import java.util.List;
import java.util.Objects;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/** Code that runs while something other than the owner holds the memory. */
record Loan(DeclarationIndex code, List<? extends Node> span) {
  /** The operands of {@code s = append(s, f(s))} are done with before the append. */
  boolean lastsThrough(Stmt change) {
    return !(span.size() == 1 && Nodes.same(span.get(0), change))
        && Spans.indexAt(span, change.start()) >= 0;
  }

  /** The simple statement or the condition that an operand is evaluated for. */
  static Node evaluation(DeclarationIndex code, Expr operand) {
    Node outer = operand;
    while (code.parent(outer) instanceof Expr parent) {
      outer = parent;
    }
    Node user = Objects.requireNonNull(code.parent(outer));
    boolean isHeader =
        user instanceof Stmt.If || user instanceof Stmt.Case || Nodes.isBreakable(user);
    return isHeader ? outer : user;
  }
}
