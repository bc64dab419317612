package noalias.rules.reuse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.ReadOnlyCalls;
import noalias.query.WorkspaceCode;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;

/**
 * Proves that a field does not change while its memory is borrowed. The code of a loan may call
 * only what can be read, and may not wait for another goroutine.
 */
final class Reentry {
  private final WorkspaceCode workspace;
  private final List<Owner.Change> changes;
  private final Set<DeclarationIndex> followed = new HashSet<>();

  Reentry(WorkspaceCode workspace, List<Owner.Change> changes) {
    this.workspace = workspace;
    this.changes = changes;
  }

  void exclude(Loan loan) throws Obstacle {
    DeclarationIndex code = loan.code();
    for (Owner.Change change : changes) {
      if (change.code() == code && loan.lastsThrough(change.statement())) {
        throw Obstacle.kept(code, change.statement());
      }
    }
    for (Node part : loan.span()) {
      if (!isClosed(code, part)) {
        throw Obstacle.doubt(code, part, "uses it while other code may replace it");
      }
    }
  }

  private boolean isClosed(DeclarationIndex code, Node root) {
    for (Node node : Nodes.all(Node.class, root)) {
      if (ReadOnlyCalls.communicates(code.facts(), node)
          || (node instanceof Stmt.Range loop && !isInMemory(code.facts(), loop.operand()))
          || (node instanceof Expr.Call call && !isClosedCall(code, call))) {
        return false;
      }
    }
    return true;
  }

  private boolean isClosedCall(DeclarationIndex code, Expr.Call call) {
    Facts facts = code.facts();
    if (facts.isType(call.function()) || StandardCalls.callsOnlyItsLiterals(facts, call)) {
      return true;
    } else if (facts.symbolOf(call.function()) instanceof Builtin builtin) {
      return builtin != Builtin.CLOSE;
    }
    // The standard library's locks and atomics would pass for plain code.
    DeclarationIndex callee =
        StandardCalls.nameOf(facts, call).isEmpty() ? workspace.calledBy(code, call) : null;
    return callee != null
        && changes.stream().noneMatch(change -> change.code() == callee)
        && (!followed.add(callee) || isClosed(callee, callee.root()));
  }

  /** Whether a range over it runs no other code, and ends by itself. */
  static boolean isInMemory(Facts facts, Expr operand) {
    Type type = facts.structureOf(operand);
    return type instanceof Type.Slice
        || type instanceof Type.MapOf
        || type instanceof Type.Array
        || type instanceof Type.Pointer
        || type instanceof Basic;
  }
}
