package noalias.rules.reuse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Parameters;
import noalias.query.WorkspaceCode;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.MemberLookup;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Proves that a variable or field is the one holder of its slice or map. Only it is appended to,
 * and never while something borrows it, so neither its capacity nor its old elements can be seen.
 */
final class Owner {
  /** A statement that gives the owner another value. */
  record Change(DeclarationIndex code, Stmt statement) {}

  private final WorkspaceCode workspace;
  private final Borrowers borrowers;

  /** The parameters that the slice is threaded through, as in {@code s = f(s)}, by result. */
  private final Set<List<Object>> threaded;

  private final List<Change> changes = new ArrayList<>();
  private final List<FreshValue> freshValues = new ArrayList<>();
  private @Nullable Obstacle calleeSeesNil;
  private boolean changesLength;

  Owner(WorkspaceCode workspace) {
    this(workspace, new HashSet<>());
  }

  private Owner(WorkspaceCode workspace, Set<List<Object>> threaded) {
    this.workspace = workspace;
    this.borrowers = new Borrowers(workspace);
    this.threaded = threaded;
  }

  Borrowers borrowers() {
    return borrowers;
  }

  List<Change> changes() {
    return changes;
  }

  /** The new memory, and the nils, that it is assigned. */
  List<FreshValue> freshValues() {
    return freshValues;
  }

  /** Whether it is ever cut or extended, rather than only given fresh memory. */
  boolean changesLength() {
    return changesLength;
  }

  boolean neverBecomesNil() {
    return freshValues.stream()
        .noneMatch(value -> value.isNil() || value.kind() == FreshValue.Kind.COPY);
  }

  @Nullable Obstacle seesNil() {
    return calleeSeesNil != null ? calleeSeesNil : borrowers.seesNil();
  }

  void variable(DeclarationIndex code, Local local) throws Obstacle {
    variable(code, local, new HashSet<>());
  }

  /** Takes all of a field's mentions in one declaration, in source order. */
  void field(DeclarationIndex code, List<Expr> mentions) throws Obstacle {
    mentions(code, mentions, new HashSet<>());
  }

  /** New memory that it is given other than by an assignment. */
  void given(DeclarationIndex code, Expr value) throws Obstacle {
    FreshValue fresh = FreshValue.of(code, value);
    if (fresh == null) {
      throw Obstacle.kept(code, value);
    }
    freshValues.add(fresh);
  }

  private void variable(DeclarationIndex code, Local local, Set<Integer> roots) throws Obstacle {
    SafeUses.requireUncaptured(code, local);
    mentions(code, mentionsOf(local), roots);
    for (Change change : changes) {
      if (borrowers.loans().stream().anyMatch(loan -> loan.lastsThrough(change.statement))) {
        throw Obstacle.doubt(code, change.statement, "changes it while a part of it is in use");
      }
    }
  }

  /** The {@code roots} are the offsets of the mentions whose array comes back to the owner. */
  private void mentions(DeclarationIndex code, List<Expr> mentions, Set<Integer> roots)
      throws Obstacle {
    for (Expr mention : mentions) {
      if (code.facts().roleOf(mention) == Role.ASSIGNED) {
        if (!(code.user(mention) instanceof Stmt.Assign assign)) {
          throw Obstacle.kept(code, mention);
        }
        String identity = code.identity(mention);
        Predicate<Expr> isOwner = each -> code.identity(each).equals(identity);
        int index = Spans.indexAt(assign.targets(), mention.start());
        roots.add(changed(new Change(code, assign), assign.values(), index, isOwner, mentions));
      }
    }
    for (Expr mention : mentions) {
      if (!roots.contains(mention.start())) {
        borrowers.follow(code, mention);
      }
    }
  }

  /** Returns the offset of the mention that the new value is made from, or -1 if it is fresh. */
  private int changed(
      Change change, List<Expr> values, int index, Predicate<Expr> isOwner, List<Expr> mentions)
      throws Obstacle {
    DeclarationIndex code = change.code;
    changes.add(change);
    Expr value = values.get(values.size() == 1 ? 0 : index);
    Expr root = rootOf(code, value, values.size() == 1 ? index : 0, isOwner);
    if (root == null) {
      given(code, value);
      return -1;
    }
    changesLength = true;
    // One append reads its operands before it writes, and moves overlapping elements correctly.
    boolean oneAppend =
        code.facts().calls(value, Builtin.APPEND)
            && value.unparen() instanceof Expr.Call append
            && Nodes.all(Expr.Call.class, append.arguments().get(0)).stream()
                .noneMatch(inner -> code.facts().structureOf(inner) instanceof Type.Slice);
    for (Expr other : Spans.between(mentions, change.statement.start(), change.statement.end())) {
      Role role = code.facts().roleOf(other);
      boolean isOperand = oneAppend && Spans.contains(value, other.start());
      if (!Nodes.same(other, root) && role != Role.ASSIGNED && role != Role.LENGTH && !isOperand) {
        throw Obstacle.doubt(code, other, "reads it while it changes");
      }
    }
    if (!oneAppend || code.facts().roleOf(root) != Role.APPENDED_TO) {
      borrowers.lend(code, change.statement);
    }
    return root.start();
  }

  /** The owner's mention that the value cuts or extends. Null if it does neither. */
  private @Nullable Expr rootOf(
      DeclarationIndex code, Expr value, int result, Predicate<Expr> isOwner) throws Obstacle {
    Facts facts = code.facts();
    Expr bare = value.unparen();
    if (bare instanceof Expr.Slice part) {
      Expr root = rootOf(code, part.operand(), 0, isOwner);
      if (root != null) {
        SafeUses.requireWithinLength(code, part);
      }
      return root;
    } else if (!(bare instanceof Expr.Call call)) {
      return isOwner.test(bare) ? bare : null;
    } else if (facts.calls(call, Builtin.APPEND) || StandardCalls.extendsFirst(facts, call)) {
      return call.arguments().isEmpty() ? null : rootOf(code, call.arguments().get(0), 0, isOwner);
    } else if (facts.calleeOf(call) != null) {
      for (Expr argument : call.arguments()) {
        Expr root = rootOf(code, argument, 0, isOwner);
        if (root != null) {
          thread(code, call, argument, result);
          return requireStable(code, root);
        }
      }
    }
    return null;
  }

  /** A callee that changes {@code p.top} would hand {@code p.top.s} to another owner. */
  private static Expr requireStable(DeclarationIndex code, Expr root) throws Obstacle {
    if (root instanceof Expr.Selector field) {
      Local struct = code.local(field.operand());
      MemberLookup member = code.facts().memberOf(field);
      if (struct == null || struct.isShared() || member == null || member.path().size() > 1) {
        throw Obstacle.doubt(code, root, "passes it to code that may keep it");
      }
    }
    return root;
  }

  /** The callee must own the slice in turn, and return it or a fresh one. */
  private void thread(DeclarationIndex code, Expr.Call call, Expr argument, int result)
      throws Obstacle {
    DeclarationIndex callee = workspace.calledBy(code, call);
    Local parameter = callee == null ? null : Parameters.taking(code, call, argument, callee);
    if (callee == null
        || parameter == null
        || !(parameter.type().structure() instanceof Type.Slice)
        || Nodes.results(callee.root()).stream().anyMatch(field -> !field.names().isEmpty())) {
      throw Obstacle.doubt(code, call, "passes it to code that may keep it");
    } else if (!threaded.add(List.of(parameter, result))) {
      return;
    }
    Owner inner = new Owner(workspace, threaded);
    Set<Integer> roots = new HashSet<>();
    Predicate<Expr> isParameter = each -> parameter.equals(callee.local(each));
    try {
      Stmt.Block body = Objects.requireNonNull(Nodes.functionBody(callee.root()));
      for (Stmt.Return exit : Nodes.own(Stmt.Return.class, body)) {
        Change change = new Change(callee, exit);
        roots.add(
            inner.changed(change, exit.results(), result, isParameter, mentionsOf(parameter)));
      }
      inner.variable(callee, parameter, roots);
    } catch (Obstacle inside) {
      throw inside.at(code, call);
    }
    freshValues.addAll(inner.freshValues);
    calleeSeesNil = calleeSeesNil != null ? calleeSeesNil : inner.seesNil();
  }

  private static List<Expr> mentionsOf(Local local) {
    return local.occurrences().stream().<Expr>map(Occurrence::name).toList();
  }
}
