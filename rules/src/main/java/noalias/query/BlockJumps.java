package noalias.query;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/**
 * The statements of one block or clause that hold a branch or a way out of the function. A guard is
 * an {@code if} that either leaves the function or does nothing to the order of statements.
 */
public final class BlockJumps {
  private final DeclarationIndex code;
  private final List<Stmt> others = new ArrayList<>(0);
  private final List<Stmt> guarded = new ArrayList<>(0);
  private @Nullable Map<EarlyReturns.Kind, List<Stmt>> guardedByKind;

  BlockJumps(DeclarationIndex code, List<Stmt> statements) {
    this.code = code;
    for (Stmt statement : statements) {
      Stmt exit = exitOfGuard(statement);
      if (exit != null) {
        guarded.add(exit);
      } else if (holdsJump(statement)) {
        others.add(statement);
      }
    }
  }

  /** Those that are not guards. */
  public List<Stmt> others() {
    return others;
  }

  /** Of the returns and panics of the guards in a span, the first of each kind. */
  public List<Stmt> firstsGuarded(int start, int end) {
    if (guardedByKind == null) {
      guardedByKind = new EnumMap<>(EarlyReturns.Kind.class);
      for (Stmt exit : guarded) {
        guardedByKind
            .computeIfAbsent(code.jumps().kindOf(exit), kind -> new ArrayList<>())
            .add(exit);
      }
    }
    List<Stmt> firsts = new ArrayList<>();
    for (List<Stmt> alike : guardedByKind.values()) {
      List<Stmt> inSpan = Spans.between(alike, start, end);
      if (!inSpan.isEmpty()) {
        firsts.add(inSpan.get(0));
      }
    }
    return firsts;
  }

  private @Nullable Stmt exitOfGuard(Stmt statement) {
    if (!(statement instanceof Stmt.If choice) || choice.otherwise() != null) {
      return null;
    }
    BlockJumps then = code.jumps().among(choice.then().statements());
    Stmt first = then.guarded.isEmpty() && !then.others.isEmpty() ? then.others.get(0) : null;
    return first instanceof Stmt.Return || first instanceof Stmt.Expression ? first : null;
  }

  private boolean holdsJump(Node node) {
    if (node instanceof Stmt.Return
        || node instanceof Stmt.Branch
        || (node instanceof Stmt.Select select && select.cases().isEmpty())) {
      return true;
    } else if (node instanceof Stmt.Expression call) {
      return TerminatingCalls.neverReturns(code.facts(), call);
    } else if (!Nodes.statements(node).isEmpty()) {
      BlockJumps inner = code.jumps().among(Nodes.statements(node));
      return !inner.others.isEmpty() || !inner.guarded.isEmpty();
    }
    boolean[] found = {false};
    Trees.forEachChild(
        node, child -> found[0] = found[0] || (!(child instanceof Expr) && holdsJump(child)));
    return found[0];
  }
}
