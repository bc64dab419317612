package noalias.query.length;

import java.util.List;
import noalias.query.Callee;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Constant;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The bounds that a case, a loop, a clamp or a split gives to numbers, for {@link PathConditions}.
 */
final class ImpliedBounds {
  private static final int MOST_CASES = 40;

  private final DeclarationIndex code;
  private final PathConditions known;
  private final Counts counts;

  ImpliedBounds(DeclarationIndex code, PathConditions known) {
    this.code = code;
    this.known = known;
    this.counts = new Counts(code);
  }

  void inCase(Stmt.Switch choice, Stmt.Case taken) {
    int index = Spans.indexAt(choice.cases(), taken.start());
    List<Stmt> above = index == 0 ? List.of() : choice.cases().get(index - 1).body();
    boolean isFallenInto =
        !above.isEmpty()
            && Nodes.unlabeled(Nodes.last(above)) instanceof Stmt.Branch last
            && last.kind() == Stmt.BranchKind.FALLTHROUGH;
    if (isFallenInto || choice.cases().size() > MOST_CASES) {
      return;
    }
    for (Stmt.Case failed : choice.cases().subList(0, index)) {
      failed.values().forEach(value -> matched(choice.tag(), value, false));
    }
    if (taken.values().size() == 1) {
      matched(choice.tag(), taken.values().get(0), true);
    }
  }

  private void matched(@Nullable Expr tag, Expr value, boolean holds) {
    if (tag == null) {
      known.assume(value, holds, 0);
    } else if (Purity.isInteger(code, tag)
        && code.facts().constantOf(value) != null
        && known.holdsFrom(tag, tag.end())) {
      known.assumePositive(known.compared(tag, Operator.EQL, value, holds));
    }
  }

  void inLoop(Stmt loop) {
    if (loop instanceof Stmt.Range range) {
      inRange(range);
    } else if (loop instanceof Stmt.For counted && counted.condition() != null) {
      // The post statement stands before the body, but does not run between it and the test.
      known.assume(counted.condition(), true, counted.body().start());
      if (counted.post() instanceof Stmt.Update step
          && step.value() == null
          && step.operator() == Operator.ADD
          && counted.init() instanceof Stmt.Assign init
          && init.targets().size() == 1
          && code.identity(init.targets().get(0)).equals(code.identity(step.target()))
          && counts.exactValueOf(init.values().get(0)).isAtLeast(0)
          && holdsThrough(step.target(), loop)) {
        known.assumePositive(List.of(counts.valueOf(step.target()).plus(Count.ONE)));
      }
    }
  }

  private void inRange(Stmt.Range range) {
    known.evaluated(range.operand());
    Expr key = range.targets().isEmpty() ? null : range.targets().get(0);
    Count length =
        code.facts().structureOf(range.operand()) instanceof Type.MapOf
            ? null
            : counts.lengthOf(range.operand());
    if (length != null
        && key != null
        && code.local(key) != null
        && known.holdsFrom(key, key.end())
        && holdsThrough(range.operand(), range)) {
      known.assumePositive(
          List.of(counts.valueOf(key).plus(Count.ONE), length.minus(counts.valueOf(key))));
    }
  }

  private boolean holdsThrough(Expr expression, Stmt loop) {
    return Purity.isRepeatable(code, expression)
        && Interference.between(code, expression, expression.end(), loop.end())
            == Interference.Change.NONE;
  }

  /** After {@code if n < least { n = least }}, the variable is at least that. */
  void afterClamp(Stmt.If choice) {
    if (choice.otherwise() != null
        || choice.then().statements().size() != 1
        || !(choice.then().statements().get(0) instanceof Stmt.Assign assign)
        || assign.define()
        || assign.targets().size() != 1
        || code.local(assign.targets().get(0)) == null
        || !(choice.condition().unparen() instanceof Expr.Binary test)
        || !test.operator().isComparison()
        || !Purity.isInteger(code, test.left())
        || !known.holdsFrom(test, choice.end())) {
      return;
    }
    Count variable = counts.valueOf(assign.targets().get(0));
    Count change = counts.exactValueOf(assign.values().get(0)).minus(variable);
    for (Count ifSkipped : known.compared(test.left(), test.operator(), test.right(), false)) {
      long times = ifSkipped.terms().getOrDefault(variable.leaves(), 0L);
      Count ifAssigned = ifSkipped.plus(change.times(Count.of(times)));
      // Any other factor might hide the variable, as n/2 does.
      boolean plain =
          ifSkipped.leaves().stream().allMatch(factor -> factor.operand() instanceof Expr.Name);
      if (plain && ifAssigned.isNumber()) {
        known.assumePositive(
            List.of(ifSkipped.plus(Count.of(Math.max(0, 1 - ifAssigned.constant())))));
      }
    }
  }

  /** A split at a separator that is not empty gives at least one part, even of an empty text. */
  void ofSplit(Expr parts, Expr value) {
    if (value.unparen() instanceof Expr.Call call
        && call.arguments().size() == 2
        && call.arguments().get(1) instanceof Expr.Literal literal
        && code.facts().constantOf(literal) instanceof Constant.Text separator
        && !separator.bytes().isEmpty()
        && (Nodes.same(parts, value) || known.holdsFrom(parts, value.end()))) {
      Callee callee = Callee.of(code.facts(), call);
      Count length = counts.lengthOf(parts);
      if (callee != null && length != null && callee.qualifiedName().equals("strings.Split")) {
        known.assumePositive(List.of(length));
      }
    }
  }

  /** After {@code n = max(n, least)}, likewise. */
  void afterMax(Stmt.Assign assign) {
    Expr target = assign.targets().get(0);
    Local variable = code.local(target);
    if (variable == null
        || assign.targets().size() > 1
        || !Purity.isInteger(code, target)
        || !(assign.values().get(0).unparen() instanceof Expr.Call max)
        || !code.facts().calls(max, Builtin.MAX)
        || !known.holdsFrom(target, assign.end())) {
      return;
    }
    for (Expr least : max.arguments()) {
      if (variable.occurrencesBetween(least.start(), least.end()).isEmpty()
          && known.holdsFrom(least, least.end())) {
        known.assumePositive(known.compared(target, Operator.GEQ, least, true));
      }
    }
  }
}
