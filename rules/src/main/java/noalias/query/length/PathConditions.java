package noalias.query.length;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.query.AppendedSlice;
import noalias.query.Branches;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import noalias.types.MemberLookup;
import noalias.types.Type;

/** What the conditions on the way to a statement say about counts and pointers there. */
public final class PathConditions {
  /** A guard stands close to what it guards; looking further would make long functions slow. */
  private static final int MOST_STATEMENTS = 40;

  private final DeclarationIndex code;
  private final Stmt place;
  private final List<Count> positive = new ArrayList<>();
  private final Set<String> notNil = new HashSet<>();

  public PathConditions(DeclarationIndex code, Stmt place) {
    this.code = code;
    this.place = place;
    Node inner = place;
    int budget = MOST_STATEMENTS;
    for (Node outer = code.parent(inner);
        outer != null && !(outer instanceof Expr.FuncLit) && budget > 0;
        inner = outer, outer = code.parent(outer), budget--) {
      List<Stmt> siblings = Nodes.statements(outer);
      for (int i = Spans.indexAt(siblings, inner.start()) - 1; i >= 0 && budget-- > 0; i--) {
        passed(siblings.get(i));
      }
      if (outer instanceof Stmt.If choice && inner.start() >= choice.then().start()) {
        assume(choice.condition(), inner.start() == choice.then().start());
        evaluated(choice.condition());
      }
    }
  }

  private void passed(Stmt statement) {
    if (statement instanceof Stmt.If choice) {
      if (Branches.leaves(code, choice.then().statements())) {
        assume(choice.condition(), false);
      }
      evaluated(choice.condition());
    } else if (statement instanceof Stmt.Range range) {
      evaluated(range.operand());
    } else if (statement instanceof Stmt.Assign
        || statement instanceof Stmt.Expression
        || statement instanceof Stmt.Declaration) {
      evaluated(statement);
    }
  }

  private void assume(Expr condition, boolean holds) {
    Expr bare = condition.unparen();
    if (bare instanceof Expr.Unary unary && unary.operator() == Operator.NOT) {
      assume(unary.operand(), !holds);
    } else if (bare instanceof Expr.Binary test) {
      if (test.operator() == (holds ? Operator.AND_AND : Operator.OR_OR)) {
        assume(test.left(), holds);
        assume(test.right(), holds);
      } else if (code.facts().isNil(test.right())) {
        if (test.operator() == (holds ? Operator.NEQ : Operator.EQL) && stillHolds(test.left())) {
          notNil.add(code.identity(test.left()));
        }
      } else if (test.operator().isComparison()
          && Purity.isInteger(code, test.left())
          && stillHolds(test)) {
        compare(test, holds);
      }
    }
  }

  private void compare(Expr.Binary test, boolean holds) {
    Counts counts = new Counts(code);
    Count excess = counts.valueOf(test.left()).minus(counts.valueOf(test.right()));
    Count lack = Count.ZERO.minus(excess);
    switch (test.operator()) {
      case GTR -> positive.add(holds ? excess : lack.plus(Count.ONE));
      case GEQ -> positive.add(holds ? excess.plus(Count.ONE) : lack);
      case LSS -> positive.add(holds ? lack : excess.plus(Count.ONE));
      case LEQ -> positive.add(holds ? lack.plus(Count.ONE) : excess);
      default -> {
        if (holds == (test.operator() == Operator.EQL)) {
          positive.addAll(List.of(excess.plus(Count.ONE), lack.plus(Count.ONE)));
        } else if (excess.isAtLeast(0) || lack.isAtLeast(0)) {
          positive.add(excess.isAtLeast(0) ? excess : lack);
        }
      }
    }
  }

  /** Notes the pointers that the code has followed without a panic. */
  public void evaluated(Node passed) {
    Trees.walk(
        passed,
        node -> {
          if (node instanceof Expr.Selector field
              && isFollowed(field)
              && stillHolds(field.operand())) {
            notNil.add(code.identity(field.operand()));
          } else if (node instanceof Expr.Binary binary
              && (binary.operator() == Operator.AND_AND || binary.operator() == Operator.OR_OR)) {
            evaluated(binary.left());
            return false;
          }
          return !(node instanceof Expr.FuncLit);
        });
  }

  private boolean isFollowed(Expr.Selector selector) {
    MemberLookup member =
        code.facts().structureOf(selector.operand()) instanceof Type.Pointer
            ? code.facts().memberOf(selector)
            : null;
    return member != null && member.kind() == MemberLookup.Kind.FIELD;
  }

  /** A loop around the place may change it after the test, and come back. */
  private boolean stillHolds(Expr tested) {
    Stmt loop = AppendedSlice.outermostLoop(code, place, tested.start());
    int end = loop == null ? place.start() : loop.end();
    return Interference.between(code, tested, tested.end(), end) == Interference.Change.NONE;
  }

  public boolean isPositive(Count count) {
    for (Count known : positive) {
      if (count.minus(known).isAtLeast(0)) {
        return true;
      }
    }
    return count.isAtLeast(1);
  }

  public boolean isNonNegative(Count count) {
    return isPositive(count.plus(Count.ONE));
  }

  /** Whether evaluating an expression here might panic. */
  public boolean mayPanic(Expr expression) {
    Facts facts = code.facts();
    Expr bare = expression.unparen();
    if (bare instanceof Expr.Name
        || facts.constantOf(bare) != null
        || facts.symbolOf(bare) != null) {
      return false;
    } else if (bare instanceof Expr.Selector field) {
      MemberLookup member = facts.memberOf(field);
      for (int i = 0; member != null && i < member.path().size() - 1; i++) {
        if (member.path().get(i).field().type().underlying() instanceof Type.Pointer) {
          return true;
        }
      }
      return mayPanic(field.operand()) || (isFollowed(field) && mayBeNil(field.operand()));
    } else if (bare instanceof Expr.Binary binary) {
      boolean divides =
          binary.operator() == Operator.DIV
              || binary.operator() == Operator.REM
              || binary.operator().isShift();
      return (divides && facts.constantOf(binary.right()) == null)
          || mayPanic(binary.left())
          || mayPanic(binary.right());
    } else if (bare instanceof Expr.Call call
        && (facts.symbolOf(call.function()) instanceof Builtin
            || (facts.isType(call.function()) && Purity.isInteger(code, call)))) {
      return call.arguments().stream().anyMatch(this::mayPanic);
    }
    return true;
  }

  private boolean mayBeNil(Expr pointer) {
    Expr value = code.definition(pointer);
    boolean made = value instanceof Expr.Unary address && address.operator() == Operator.AND;
    return !made && !notNil.contains(code.identity(pointer));
  }
}
