package noalias.rules.reuse;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.query.AppendedSlice;
import noalias.query.Branches;
import noalias.query.CallTargets;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Parameters;
import noalias.query.Place;
import noalias.query.WorkspaceCode;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Member;

/** Whether memory is made anew more than once for one owner, which a profile does not show. */
final class Repetition {
  private static final int MOST_CALLERS = 3;

  private Repetition() {}

  /**
   * False where every way to the statement starts from a struct that was just made, as in a
   * constructor. A fix there would keep nothing.
   */
  static boolean isPossible(DeclarationIndex code, Expr field) {
    return !isLazy(code, field)
        && isPossible(new CallTargets(new WorkspaceCode(code)), code, field, MOST_CALLERS);
  }

  /** Whether a declaration is in a block that returns, and so runs once however its loop goes. */
  static boolean endsItsLoop(DeclarationIndex code, Stmt declaration) {
    Stmt loop = Objects.requireNonNull(code.loop(declaration));
    for (Node block = code.parent(declaration);
        block != null && !Nodes.same(block, loop);
        block = code.parent(block)) {
      List<Stmt> statements = Nodes.statements(block);
      if (!statements.isEmpty()
          && Nodes.last(statements) instanceof Stmt.Return
          && Nodes.own(Stmt.Branch.class, block).stream()
              .noneMatch(
                  jump ->
                      jump.start() > declaration.start() && Nodes.same(code.loop(jump), loop))) {
        return true;
      }
    }
    return false;
  }

  /** In one branch of a scanner's or an interpreter's loop, it may well run only once. */
  static boolean isLikely(DeclarationIndex code, Stmt declaration) {
    Stmt loop = Objects.requireNonNull(code.loop(declaration));
    return !(loop instanceof Stmt.For other)
        || other.post() != null
        || Nodes.same(code.parent(declaration), other.body());
  }

  /** Whether it hangs on a test for nil or for room, of a field that the function then makes. */
  private static boolean isLazy(DeclarationIndex code, Expr field) {
    Facts facts = code.facts();
    Set<String> made = new HashSet<>();
    for (Expr.Selector target : Nodes.all(Expr.Selector.class, code.root())) {
      Expr value = Write.valueOf(code, target);
      FreshValue fresh = value == null ? null : FreshValue.of(code, value);
      if (fresh != null && (!fresh.isNil() || Nodes.same(target, field))) {
        made.add(code.identity(target));
      }
    }
    return Nodes.all(Stmt.If.class, code.root()).stream()
        .filter(test -> test.start() < field.start())
        .filter(test -> field.end() < test.end() || Branches.leaves(code, test.then().statements()))
        .flatMap(test -> Nodes.all(Expr.Selector.class, test.condition()).stream())
        .filter(use -> facts.roleOf(use) == Role.COMPARED || facts.roleOf(use) == Role.CAPACITY)
        .anyMatch(use -> made.contains(code.identity(use)));
  }

  private static boolean isPossible(
      CallTargets targets, DeclarationIndex code, Expr value, int depth) {
    Expr base = SliceHolder.root(value, code.facts());
    while (base instanceof Expr.Selector selector && code.facts().symbolOf(selector) == null) {
      base = selector.operand().unparen();
    }
    Local local = code.local(base);
    if (local == null) {
      return !isMade(code, base);
    } else if (AppendedSlice.outermostLoop(code, value, local.declaration().start()) != null
        || !Nodes.same(code.function(value), local.function())) {
      return true;
    } else if (!local.isParameter()) {
      Write write = Write.of(code, local.declaration());
      return write.value() == null ? write.kind() != Write.Kind.NIL : !isMade(code, write.value());
    }
    List<Place> references =
        depth > 0 && local.function() instanceof Decl.Func
            ? targets.referencesTo(code).all()
            : null;
    if (references == null || Member.isExported(((Decl.Func) code.root()).name().name())) {
      return true;
    }
    Set<Local> structs = new HashSet<>();
    for (Place reference : references) {
      DeclarationIndex caller = reference.code();
      Expr.Call call = CallTargets.callOf(caller, (Expr) reference.node());
      Expr operand = call == null ? null : Parameters.operandFor(caller, call, local, code);
      Local struct =
          operand == null ? null : caller.local(SliceHolder.root(operand, caller.facts()));
      if (operand == null
          || (struct != null && !structs.add(struct))
          || isPossible(targets, caller, operand, depth - 1)) {
        return true;
      }
    }
    return false;
  }

  /** By a literal, by {@code new}, or by a function that returns one of those. */
  private static boolean isMade(DeclarationIndex code, Expr value) {
    Expr root = SliceHolder.root(value, code.facts());
    if (root instanceof Expr.Composite || code.facts().calls(root, Builtin.NEW)) {
      return true;
    }
    DeclarationIndex callee =
        root instanceof Expr.Call call ? new WorkspaceCode(code).calledBy(code, call) : null;
    return callee != null
        && Nodes.own(Stmt.Return.class, callee.root()).stream()
            .flatMap(exit -> exit.results().stream().limit(1))
            .map(result -> Objects.requireNonNullElse(callee.definition(result), result))
            .anyMatch(result -> SliceHolder.root(result, callee.facts()) instanceof Expr.Composite);
  }
}
