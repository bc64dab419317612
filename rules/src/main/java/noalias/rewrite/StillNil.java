package noalias.rewrite;

import java.util.ArrayList;
import java.util.List;
import noalias.inspect.Code;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.inspect.Write;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Semantics.TypeKind;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/** Removes the mentions of a local that is still nil: {@code = nil}, and an early return of it. */
final class StillNil {
  private StillNil() {}

  /** Strikes off what it removes, and returns the offset of the first mention that is left. */
  static int dropMentions(Growth growth, Rewrite rewrite, List<Cause> blockers) {
    List<Node> dropped = new ArrayList<>();
    Write declaration = growth.writes().get(0);
    Stmt start = declaration.statement(growth.code());
    if (start != null && simplifyDeclaration(growth, rewrite, declaration, start)) {
      dropped.add(start);
    }
    int nilUntil = growth.nilUntil();
    int firstLeft = nilUntil;
    // A pointer taken further down a loop can fill it for the next iteration.
    boolean mayBeFilled = growth.variable().isAddressedBefore(nilUntil);
    for (Expr.Name mention : growth.variable().mentions()) {
      if (mention.start() >= nilUntil || mayBeFilled || !drop(growth, rewrite, mention)) {
        firstLeft = mention.start();
        break;
      }
      dropped.add(mention);
    }
    blockers.removeIf(
        cause -> cause.kind() == CauseKind.ALIASED && Spans.indexAt(dropped, cause.start()) >= 0);
    return firstLeft;
  }

  private static boolean drop(Growth growth, Rewrite rewrite, Expr.Name mention) {
    Code code = growth.code();
    Node parent = code.parent(code.parenthesized(mention));
    if (!Nodes.same(code.function(mention), growth.function())) {
      return false;
    } else if (parent instanceof Stmt.Return exit && returnsSlice(growth, exit, mention)) {
      rewrite.replace(code.parenthesized(mention), rewrite.predeclared("nil"));
      rewrite.describe("return nil while it is still nil");
      return true;
    } else if (parent instanceof Stmt.Assign assign && isNeedless(code, rewrite, assign, mention)) {
      rewrite.delete(assign);
      rewrite.describe("drop the needless = nil");
      return true;
    }
    return false;
  }

  private static boolean simplifyDeclaration(
      Growth growth, Rewrite rewrite, Write declaration, Stmt start) {
    Code code = growth.code();
    Expr type = growth.type();
    Node parent = code.parent(declaration.target());
    Expr value = declaration.value();
    if (declaration.kind() != Write.Kind.NIL
        || value == null
        || type == null
        || Purity.mayHoldLastUse(code, value, type)
        || parent == null
        || !rewrite.isPlain(parent)) {
      return false;
    }
    String name = growth.variable().name();
    if (parent instanceof Decl.ValueSpec spec && spec.names().size() == 1) {
      if (!VarGroups.replace(code, rewrite, spec, name, code.source(type))) {
        return false;
      }
    } else if (start instanceof Stmt.Assign assign && assign.targets().size() == 1) {
      rewrite.replace(assign, "var " + name + " " + code.source(type));
    } else {
      return false;
    }
    rewrite.describe("drop the needless = nil");
    return true;
  }

  /** In an interface, a nil slice is not nil. */
  private static boolean returnsSlice(Growth growth, Stmt.Return exit, Expr.Name mention) {
    List<Expr> types = Nodes.resultTypes(growth.function());
    int index = Spans.indexAt(exit.results(), mention.start());
    return index < types.size()
        && growth.code().semantics().kindOf(types.get(index)) == TypeKind.SLICE;
  }

  /** Only a plain {@code nil}: a conversion may hold the file's last use of an import. */
  private static boolean isNeedless(
      Code code, Rewrite rewrite, Stmt.Assign assign, Expr.Name mention) {
    List<Stmt> siblings = Nodes.statements(code.parent(assign));
    int index = Spans.indexAt(siblings, assign.start());
    return assign.targets().size() == 1
        && assign.start() == mention.start()
        && code.isPredeclared(assign.values().get(0), "nil")
        && index >= 0
        && index < siblings.size() - 1
        && rewrite.isPlain(assign);
  }
}
