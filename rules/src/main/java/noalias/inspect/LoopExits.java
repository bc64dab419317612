package noalias.inspect;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** The ways in which an iteration of a loop can be cut short. */
public final class LoopExits {
  private final List<Stmt.Return> returns;
  private final List<Integer> continues = new ArrayList<>();
  private boolean breaks;

  LoopExits(Code code, Stmt loop) {
    returns = Nodes.own(Stmt.Return.class, loop);
    for (Stmt.Branch branch : Nodes.own(Stmt.Branch.class, loop)) {
      if (branch.kind() == Stmt.BranchKind.FALLTHROUGH) {
        continue;
      }
      Node target = target(code, branch);
      if (target == null || target.start() < loop.start()) {
        breaks = true;
      } else if (target.start() == loop.start()) {
        if (branch.kind() == Stmt.BranchKind.BREAK) {
          breaks = true;
        } else {
          continues.add(branch.start());
        }
      }
    }
  }

  /** The statement that a {@code break} or {@code continue} refers to; null for a {@code goto}. */
  public static @Nullable Stmt target(Code code, Stmt.Branch branch) {
    if (branch.kind() == Stmt.BranchKind.GOTO) {
      return null;
    }
    Expr.Name label = branch.label();
    for (Node outer = code.enclosing(branch); outer != null; outer = code.enclosing(outer)) {
      if (label != null) {
        if (outer instanceof Stmt.Labeled labeled && labeled.label().name().equals(label.name())) {
          return labeled.statement();
        }
      } else if (branch.kind() == Stmt.BranchKind.BREAK
          ? Nodes.isBreakable(outer)
          : Nodes.loopBody(outer) != null) {
        return (Stmt) outer;
      }
    }
    return null;
  }

  /** Whether a {@code break}, a {@code goto} or an outer {@code continue} may end the loop. */
  public boolean breaks() {
    return breaks;
  }

  public boolean continuesBefore(int offset) {
    return !continues.isEmpty() && continues.get(0) < offset;
  }

  public List<Stmt.Return> returns() {
    return returns;
  }
}
