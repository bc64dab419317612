package noalias.query.length;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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
    ImpliedBounds implied = new ImpliedBounds(code, this);
    if (Nodes.unlabeled(place) instanceof Stmt.Range range) {
      implied.ofSplit(range.operand(), range.operand());
    }
    Node inner = place;
    int budget = MOST_STATEMENTS;
    for (Node outer = code.parent(inner);
        outer != null && !(outer instanceof Expr.FuncLit) && budget > 0;
        inner = outer, outer = code.parent(outer), budget--) {
      List<Stmt> siblings = Nodes.statements(outer);
      for (int i = Spans.indexAt(siblings, inner.start()) - 1; i >= 0 && budget-- > 0; i--) {
        passed(siblings.get(i), implied);
      }
      if (outer instanceof Stmt.If choice && inner.start() >= choice.then().start()) {
        assume(choice.condition(), inner.start() == choice.then().start(), 0);
        evaluated(choice.condition());
      } else if (outer instanceof Stmt.Switch choice && inner instanceof Stmt.Case clause) {
        implied.inCase(choice, clause);
      } else if (Nodes.same(inner, Nodes.loopBody(outer))) {
        implied.inLoop((Stmt) outer);
      }
    }
  }

  private void passed(Stmt statement, ImpliedBounds implied) {
    if (statement instanceof Stmt.If choice) {
      implied.afterClamp(choice);
      if (Branches.leaves(code, choice.then().statements())) {
        assume(choice.condition(), false, 0);
      }
      evaluated(choice.condition());
    } else if (statement instanceof Stmt.Range range) {
      evaluated(range.operand());
    } else if (statement instanceof Stmt.Assign assign) {
      implied.afterMax(assign);
      if (assign.targets().size() == 1 && code.local(assign.targets().get(0)) != null) {
        implied.ofSplit(assign.targets().get(0), assign.values().get(0));
      }
      evaluated(assign);
    } else if (statement instanceof Stmt.Expression || statement instanceof Stmt.Declaration) {
      evaluated(statement);
    }
  }

  /** Notes the outcome of a test, unless code after it and after {@code since} changes that. */
  void assume(Expr condition, boolean holds, int since) {
    Expr bare = condition.unparen();
    int from = Math.max(since, bare.end());
    if (bare instanceof Expr.Unary unary && unary.operator() == Operator.NOT) {
      assume(unary.operand(), !holds, since);
    } else if (bare instanceof Expr.Binary test) {
      if (test.operator() == (holds ? Operator.AND_AND : Operator.OR_OR)) {
        assume(test.left(), holds, since);
        assume(test.right(), holds, since);
      } else if (code.facts().isNil(test.right())) {
        if (test.operator() == (holds ? Operator.NEQ : Operator.EQL)
            && holdsFrom(test.left(), from)) {
          notNil.add(code.identity(test.left()));
        }
      } else if (test.operator().isComparison()
          && Purity.isInteger(code, test.left())
          && holdsFrom(test, from)) {
        positive.addAll(compared(test.left(), test.operator(), test.right(), holds));
      }
    }
  }

  void assumePositive(List<Count> counts) {
    positive.addAll(counts);
  }

  /** Whether an expression keeps its value up to the place, also through a loop around that. */
  boolean holdsFrom(Expr tested, int from) {
    Stmt loop = AppendedSlice.outermostLoop(code, place, tested.start());
    int end = loop == null ? place.start() : loop.end();
    return Nodes.own(Expr.Call.class, tested).stream()
            .allMatch(call -> Purity.isRepeatable(code, call))
        && Interference.between(code, tested, from, end) == Interference.Change.NONE;
  }

  /** What is positive if a comparison comes out that way. */
  List<Count> compared(Expr left, Operator operator, Expr right, boolean holds) {
    Counts counts = new Counts(code);
    Count excess = counts.exactValueOf(left).minus(counts.exactValueOf(right));
    Count lack = Count.ZERO.minus(excess);
    return switch (operator) {
      case GTR -> List.of(holds ? excess : lack.plus(Count.ONE));
      case GEQ -> List.of(holds ? excess.plus(Count.ONE) : lack);
      case LSS -> List.of(holds ? lack : excess.plus(Count.ONE));
      case LEQ -> List.of(holds ? lack.plus(Count.ONE) : excess);
      default ->
          holds == (operator == Operator.EQL)
              ? List.of(excess.plus(Count.ONE), lack.plus(Count.ONE))
              : Stream.of(excess, lack).filter(difference -> difference.isAtLeast(0)).toList();
    };
  }

  /** Notes the pointers that the code has followed without a panic. */
  void evaluated(Node passed) {
    Trees.walk(
        passed,
        node -> {
          if (node instanceof Expr.Selector field
              && isFollowed(field)
              && holdsFrom(field.operand(), passed.start())) {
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

  boolean isPositive(Count count) {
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
    return Nodes.own(Expr.class, expression).stream()
        .anyMatch(
            part ->
                part instanceof Expr.Call call
                    ? !(facts.symbolOf(call.function()) instanceof Builtin
                        || (facts.isType(call.function()) && Purity.isInteger(code, call)))
                    : Panics.mayItself(code, part, () -> this));
  }

  /** Whether an index is surely within the length. */
  boolean isIndexOf(Expr operand, Expr index) {
    Counts counts = new Counts(code);
    Count length = counts.lengthOf(operand);
    Count value = counts.exactValueOf(index);
    return length != null && isNonNegative(value) && isPositive(length.minus(value));
  }

  boolean mayBeNil(Expr pointer) {
    Expr value = code.definition(pointer);
    boolean made = value instanceof Expr.Unary address && address.operator() == Operator.AND;
    return !made && !notNil.contains(code.identity(pointer));
  }
}
