package noalias.fix.unblock;

import java.util.List;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.VarGroups;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Type;

/** Removes the mentions of a local that is still nil: {@code = nil}, and an early return of it. */
final class NilMentions implements BlockerRewrite {
  @Override
  public boolean mayRemove(AppendedSlice growth, Cause blocker) {
    return blocker.kind() == CauseKind.ALIASED && blocker.start() < growth.nilUntil();
  }

  @Override
  public boolean apply(AppendedSlice growth, Rewrite rewrite, List<Cause> blockers) {
    // A pointer taken further down a loop can fill it for the next iteration.
    if (growth.isResult() || growth.variable().isAddressedBefore(growth.nilUntil())) {
      return false;
    }
    boolean changed = simplifyDeclaration(growth, rewrite);
    for (Occurrence mention : growth.variable().occurrencesBetween(0, growth.nilUntil())) {
      changed |=
          Nodes.same(mention.function(), growth.function()) && drop(growth, rewrite, mention);
    }
    return changed;
  }

  private static boolean drop(AppendedSlice growth, Rewrite rewrite, Occurrence mention) {
    DeclarationIndex code = growth.code();
    if (mention.user() instanceof Stmt.Return exit && returnsSlice(growth, exit, mention)) {
      rewrite.replace(
          code.parenthesized(mention.name()), rewrite.words().builtin(Builtin.NIL, exit));
      rewrite.describe("return `nil` while `" + mention.name().name() + "` is still nil");
      return true;
    } else if (mention.user() instanceof Stmt.Assign assign
        && isNeedless(code, rewrite, assign, mention)) {
      rewrite.remove(assign.start(), assign.end());
      rewrite.describe("drop the `= nil` for `" + growth.variable().name() + "`");
      return true;
    }
    return false;
  }

  private static boolean simplifyDeclaration(AppendedSlice growth, Rewrite rewrite) {
    DeclarationIndex code = growth.code();
    Write declaration = growth.writes().get(0);
    Expr type = growth.type();
    Node parent = code.parent(declaration.target());
    Expr value = declaration.value();
    if (declaration.kind() != Write.Kind.NIL
        || value == null
        || type == null
        || Purity.mayHoldLastUse(code, value, type)
        || parent == null
        || !rewrite.comments().isPlain(parent)) {
      return false;
    }
    String name = growth.variable().name();
    if (parent instanceof Decl.ValueSpec spec && spec.names().size() == 1) {
      if (!VarGroups.replace(code, rewrite, spec, name, code.source(type))) {
        return false;
      }
    } else if (declaration.statement() instanceof Stmt.Assign assign
        && assign.targets().size() == 1) {
      rewrite.replace(assign, "var " + name + " " + code.source(type));
    } else {
      return false;
    }
    rewrite.describe("drop the `= nil` for `" + growth.variable().name() + "`");
    return true;
  }

  /** In an interface, a nil slice is not nil. */
  private static boolean returnsSlice(AppendedSlice growth, Stmt.Return exit, Occurrence mention) {
    List<Expr> types = Nodes.resultTypes(growth.function());
    int index = Spans.indexAt(exit.results(), mention.start());
    return index < types.size()
        && growth.code().facts().structureOf(types.get(index)) instanceof Type.Slice;
  }

  /** Only a plain {@code nil}: a conversion may hold the file's last use of an import. */
  private static boolean isNeedless(
      DeclarationIndex code, Rewrite rewrite, Stmt.Assign assign, Occurrence mention) {
    List<Stmt> siblings = Nodes.statements(code.parent(assign));
    int index = Spans.indexAt(siblings, assign.start());
    return assign.targets().size() == 1
        && mention.role() == Role.ASSIGNED
        && code.facts().isNil(assign.values().get(0))
        && index >= 0
        && index < siblings.size() - 1
        && rewrite.comments().isPlain(assign)
        && rewrite.comments().around(assign).isEmpty();
  }
}
