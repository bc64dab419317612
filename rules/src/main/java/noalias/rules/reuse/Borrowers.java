package noalias.rules.reuse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Parameters;
import noalias.query.WorkspaceCode;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Follows a slice or map from a mention to all that hold it, and proves that they only borrow it:
 * they use its elements within its length, and let go when a known piece of code ends.
 */
final class Borrowers {

  private final WorkspaceCode workspace;
  private final Set<Local> followed = new HashSet<>();
  private final Set<Local> returned = new HashSet<>();
  private final Set<Local> recursive = new HashSet<>();
  private final List<Loan> loans = new ArrayList<>();

  /** The parameters whose functions are being read, the innermost first. */
  private final Deque<Local> parameters = new ArrayDeque<>();

  private @Nullable Obstacle seesNil;
  private @Nullable Obstacle deletes;

  Borrowers(WorkspaceCode workspace) {
    this.workspace = workspace;
  }

  /** Without those in callees, which the loan of the call covers. */
  List<Loan> loans() {
    return loans;
  }

  /** Where an empty slice can be told from nil. */
  @Nullable Obstacle seesNil() {
    return seesNil;
  }

  /** Where a map can lose entries, after which its length says nothing of its size. */
  @Nullable Obstacle deletes() {
    return deletes;
  }

  void follow(DeclarationIndex code, Expr value) throws Obstacle {
    Facts facts = code.facts();
    Node user = code.user(value);
    switch (facts.roleOf(value)) {
      case LENGTH, INDEXED, ELEMENT_ASSIGNED, ASSIGNED -> {}
      case BULK -> {
        if (user instanceof Expr.Call call && facts.calls(call, Builtin.CLEAR)) {
          noteDeletion(code, value);
        }
      }
      case RANGED -> {
        Stmt.Range loop = (Stmt.Range) Objects.requireNonNull(user);
        if (loop.targets().size() > 1 || !(facts.structureOf(value) instanceof Type.Slice)) {
          lend(code, loop);
        }
      }
      case COMPARED -> noteNil(code, value);
      case SLICED -> {
        Expr.Slice part = (Expr.Slice) Objects.requireNonNull(user);
        SafeUses.requireWithinLength(code, part);
        lend(code, Loan.evaluation(code, part));
        follow(code, part);
      }
      case CONVERTED -> {
        Expr conversion = (Expr) Objects.requireNonNull(user);
        Type type = facts.structureOf(conversion);
        if (!(type instanceof Type.Slice || type instanceof Type.MapOf)) {
          throw Obstacle.doubt(code, value, "converts it");
        }
        follow(code, conversion);
      }
      case PASSED -> passed(code, (Expr.Call) Objects.requireNonNull(user), value);
      case RECEIVER -> passed(code, SafeUses.callOfMethod(code, value), value);
      case RETURNED -> returns(code, value);
      case COPIED -> copied(code, value);
      case CAPACITY -> throw Obstacle.doubt(code, value, "reads its capacity");
      case APPENDED_TO -> throw Obstacle.doubt(code, value, "appends to a copy of it");
      case ELEMENT_ADDRESSED -> throw Obstacle.doubt(code, value, "takes an element's address");
      default -> throw Obstacle.kept(code, value);
    }
  }

  private void passed(DeclarationIndex code, Expr.Call call, Expr value) throws Obstacle {
    Facts facts = code.facts();
    if (SafeUses.isPostponed(code, call)) {
      throw Obstacle.kept(code, call);
    }
    boolean first = Spans.indexAt(call.arguments(), value.start()) == 0;
    if (facts.calls(call, Builtin.DELETE) && first) {
      noteDeletion(code, value);
      return;
    }
    lend(code, Loan.evaluation(code, call));
    if (StandardCalls.copies(facts, call)) {
      noteNil(code, value);
    } else if (StandardCalls.cuts(facts, call) && first) {
      follow(code, call);
    } else if (!StandardCalls.borrows(facts, call, value)) {
      intoCallee(code, call, value);
    } else if (StandardCalls.nameOf(facts, call).equals("maps.DeleteFunc")) {
      noteDeletion(code, value);
    }
  }

  private void intoCallee(DeclarationIndex code, Expr.Call call, Expr value) throws Obstacle {
    DeclarationIndex callee = workspace.calledBy(code, call);
    Local parameter = callee == null ? null : Parameters.taking(code, call, value, callee);
    if (callee == null || parameter == null) {
      throw Obstacle.doubt(code, call, "passes it to code that may keep it");
    } else if (parameters.contains(parameter)) {
      recursive.add(parameter);
    }
    parameters.push(parameter);
    try {
      variable(callee, parameter);
    } catch (Obstacle inside) {
      throw inside.at(code, call);
    } finally {
      parameters.pop();
    }
    if (returned.contains(parameter)) {
      // A recursive call that was read before the return was taken to give nothing back.
      if (recursive.contains(parameter) || code.facts().typeOf(call) instanceof Type.Tuple) {
        throw Obstacle.doubt(code, call, "may get it back from a call");
      }
      follow(code, call);
    }
  }

  private void returns(DeclarationIndex code, Expr value) throws Obstacle {
    if (parameters.isEmpty()
        || !Nodes.same(code.function(value), code.root())
        || Nodes.results(code.root()).stream().anyMatch(field -> !field.names().isEmpty())) {
      throw Obstacle.kept(code, value);
    }
    returned.add(parameters.element());
  }

  private void copied(DeclarationIndex code, Expr value) throws Obstacle {
    Expr target = Write.targetOf(code, value);
    if (code.user(value) instanceof Stmt.Expression
        || (target instanceof Expr.Name name && name.isBlank())) {
      return;
    }
    Local local = target == null ? null : code.local(target);
    if (local == null || local.isResult()) {
      throw Obstacle.kept(code, value);
    } else if (Nodes.same(target, local.declaration())) {
      Stmt statement = Objects.requireNonNull(code.listed(value));
      List<Stmt> siblings = Nodes.statements(code.parent(statement));
      lend(code, siblings.subList(Spans.indexAt(siblings, statement.start()), siblings.size()));
      variable(code, local);
    } else if (!isReslicing(code, value, local)) {
      throw Obstacle.kept(code, value);
    }
  }

  /** {@code s = s[1:]} gives the memory no new holder. */
  private static boolean isReslicing(DeclarationIndex code, Expr value, Local target) {
    Expr bare = value.unparen();
    if (bare instanceof Expr.Call call && StandardCalls.cuts(code.facts(), call)) {
      return isReslicing(code, call.arguments().get(0), target);
    }
    return bare instanceof Expr.Slice part
        ? isReslicing(code, part.operand(), target)
        : target.equals(code.local(bare));
  }

  private void variable(DeclarationIndex code, Local local) throws Obstacle {
    if (followed.add(local)) {
      SafeUses.requireUncaptured(code, local);
      for (Occurrence use : local.occurrences()) {
        follow(code, use.name());
      }
    }
  }

  void lend(DeclarationIndex code, Node span) {
    lend(code, List.of(span));
  }

  private void lend(DeclarationIndex code, List<? extends Node> span) {
    if (parameters.isEmpty()) {
      loans.add(new Loan(code, span));
    }
  }

  private void noteNil(DeclarationIndex code, Expr value) {
    if (seesNil == null && !(code.facts().structureOf(value) instanceof Type.MapOf)) {
      seesNil = Obstacle.doubt(code, value, "can tell nil from empty");
    }
  }

  private void noteDeletion(DeclarationIndex code, Expr value) {
    if (deletes == null && code.facts().structureOf(value) instanceof Type.MapOf) {
      deletes = Obstacle.doubt(code, value, "deletes entries, which hides how large the map is");
    }
  }
}
