package noalias.query.length;

import java.util.ArrayList;
import java.util.Collections;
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
import noalias.site.facts.Local;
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

  /** Where what is being noted starts to hold, if that is not right after its expression. */
  private int since;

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
      } else if (outer instanceof Stmt.Switch choice
          && inner instanceof Stmt.Case clause
          && !Nodes.statements(clause).isEmpty()) {
        inCase(choice, clause);
      } else if (Nodes.same(inner, Nodes.loopBody(outer))) {
        inLoop((Stmt) outer);
      }
    }
  }

  private void inCase(Stmt.Switch choice, Stmt.Case taken) {
    int index = Spans.indexAt(choice.cases(), taken.start());
    List<Stmt> above = index == 0 ? List.of() : choice.cases().get(index - 1).body();
    if (choice.cases().size() > MOST_STATEMENTS
        || (!above.isEmpty()
            && Nodes.unlabeled(Nodes.last(above)) instanceof Stmt.Branch last
            && last.kind() == Stmt.BranchKind.FALLTHROUGH)) {
      return;
    }
    // The default is taken once all the cases have failed, wherever it stands.
    for (Stmt.Case failed :
        taken.values().isEmpty() ? choice.cases() : choice.cases().subList(0, index)) {
      failed.values().forEach(value -> matched(choice, value, false));
    }
    if (taken.values().size() == 1) {
      matched(choice, taken.values().get(0), true);
    }
  }

  private void matched(Stmt.Switch choice, Expr value, boolean holds) {
    Expr tag = choice.tag();
    if (tag == null && value.end() < place.start()) {
      assume(value, holds);
    } else if (tag != null
        && Purity.isInteger(code, tag)
        && code.facts().constantOf(value) != null
        && stillHolds(tag)) {
      positive.addAll(compared(tag, Operator.EQL, value, holds));
    }
  }

  private void inLoop(Stmt loop) {
    Counts counts = new Counts(code);
    if (loop instanceof Stmt.Range range) {
      evaluated(range.operand());
      Type type = code.facts().structureOf(range.operand());
      Count length = type instanceof Type.MapOf ? null : counts.lengthOf(range.operand());
      Expr key = range.targets().isEmpty() ? null : range.targets().get(0);
      if (length != null
          && key != null
          && code.local(key) != null
          && stillHolds(key)
          && holdsThrough(range.operand(), loop)) {
        positive.addAll(
            List.of(counts.valueOf(key).plus(Count.ONE), length.minus(counts.valueOf(key))));
      }
    } else if (loop instanceof Stmt.For counted && counted.condition() != null) {
      // The post statement stands before the body, but does not run between it and the test.
      since = counted.body().start();
      assume(counted.condition(), true);
      since = 0;
      if (counted.post() instanceof Stmt.Update step
          && step.value() == null
          && step.operator() == Operator.ADD
          && counted.init() instanceof Stmt.Assign init
          && init.targets().size() == 1
          && code.identity(init.targets().get(0)).equals(code.identity(step.target()))
          && counts.exactValueOf(init.values().get(0)).isAtLeast(0)
          && holdsThrough(step.target(), counted.body())) {
        positive.add(counts.valueOf(step.target()).plus(Count.ONE));
      }
    }
  }

  private boolean holdsThrough(Expr expression, Stmt statement) {
    return Purity.isRepeatable(code, expression)
        && Interference.between(code, expression, expression.end(), statement.end())
            == Interference.Change.NONE;
  }

  /** After {@code if n < least { n = least }}, the variable is at least that. */
  private void clamped(Stmt.If choice) {
    if (choice.otherwise() != null
        || choice.then().statements().size() != 1
        || !(choice.then().statements().get(0) instanceof Stmt.Assign assign)
        || assign.define()
        || assign.targets().size() != 1
        || code.local(assign.targets().get(0)) == null
        || !(choice.condition().unparen() instanceof Expr.Binary test)
        || !test.operator().isComparison()
        || !Purity.isInteger(code, test.left())) {
      return;
    }
    Counts counts = new Counts(code);
    Count variable = counts.valueOf(assign.targets().get(0));
    Count change = counts.exactValueOf(assign.values().get(0)).minus(variable);
    since = choice.end();
    for (Count otherwise :
        stillHolds(test)
            ? compared(test.left(), test.operator(), test.right(), false)
            : List.<Count>of()) {
      Count then =
          otherwise.plus(
              change.times(
                  Count.of(
                      otherwise
                          .terms()
                          .getOrDefault(Collections.singletonList(variable.soleFactor()), 0L))));
      if (then.isNumber()
          && otherwise.leaves().stream()
              .allMatch(
                  factor ->
                      factor.operand().unparen() instanceof Expr.Name
                          || factor.kind == Factor.Kind.LENGTH)) {
        positive.add(otherwise.plus(Count.of(Math.max(0, 1 - then.constant()))));
      }
    }
    since = 0;
  }

  /** After {@code n = max(n, least)}, likewise. */
  private void clamped(Stmt.Assign assign) {
    Expr target = assign.targets().get(0);
    Local variable = code.local(target);
    if (variable == null
        || assign.targets().size() > 1
        || !Purity.isInteger(code, target)
        || !code.facts().calls(assign.values().get(0), Builtin.MAX)) {
      return;
    }
    since = assign.end();
    for (Expr least : ((Expr.Call) assign.values().get(0).unparen()).arguments()) {
      if (variable.occurrencesBetween(least.start(), least.end()).isEmpty()
          && stillHolds(target)
          && stillHolds(least)) {
        positive.addAll(compared(target, Operator.GEQ, least, true));
      }
    }
    since = 0;
  }

  private void passed(Stmt statement) {
    if (statement instanceof Stmt.Assign assign) {
      clamped(assign);
    }
    if (statement instanceof Stmt.If choice) {
      clamped(choice);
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
        positive.addAll(compared(test.left(), test.operator(), test.right(), holds));
      }
    }
  }

  /** What is positive if a comparison comes out that way. */
  private List<Count> compared(Expr left, Operator operator, Expr right, boolean holds) {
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
    int from = Math.max(since, tested.end());
    Stmt loop = AppendedSlice.outermostLoop(code, place, tested.start());
    int end = loop == null ? place.start() : loop.end();
    return Nodes.own(Expr.Call.class, tested).stream()
            .allMatch(call -> Purity.isRepeatable(code, call))
        && Interference.between(code, tested, from, end) == Interference.Change.NONE;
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
