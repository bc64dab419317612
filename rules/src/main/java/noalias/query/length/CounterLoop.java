package noalias.query.length;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import noalias.query.Branches;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.Write;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import org.jspecify.annotations.Nullable;

/** A loop that steps one integer towards a bound. */
final class CounterLoop {
  private final DeclarationIndex code;
  private final Counts counts;
  private final Expr counter;
  private final Expr start;
  private final boolean rises;
  private final Count stride;
  private boolean exact = true;

  private CounterLoop(
      DeclarationIndex code, Expr counter, Expr start, boolean rises, Count stride) {
    this.code = code;
    this.counts = new Counts(code);
    this.counter = counter;
    this.start = start;
    this.rises = rises;
    this.stride = stride;
  }

  static @Nullable TripCount tripsOf(DeclarationIndex code, Stmt.For loop) {
    Expr condition = loop.condition();
    Stmt step = loop.post() != null ? loop.post() : stepInBody(code, loop);
    if (condition == null || step == null) {
      return null;
    }
    for (Expr.Name counter : code.namesIn(condition)) {
      Local variable = code.local(counter);
      Expr start = variable == null ? null : startOf(code, loop, variable, counter);
      CounterLoop counted = start == null ? null : stepping(code, loop, step, counter, start);
      Count span = counted == null ? null : counted.span(condition);
      if (counted != null && span != null) {
        Expr own = Nodes.same(start, counter) ? counter : null;
        return new TripCount(counted.steps(span), span, counted.stride, true, counted.exact, own);
      }
    }
    return null;
  }

  /** The statement of the body that changes a variable of the condition in every iteration. */
  private static @Nullable Stmt stepInBody(DeclarationIndex code, Stmt.For loop) {
    Expr condition = loop.condition();
    for (Expr.Name name : condition == null ? List.<Expr.Name>of() : code.namesIn(condition)) {
      Local variable = code.local(name);
      List<Occurrence> changes =
          variable == null
              ? List.of()
              : Spans.between(variable.changes(), loop.body().start(), loop.end());
      Stmt step = changes.isEmpty() ? null : code.listed(changes.get(0).name());
      if (step != null && Nodes.same(code.parent(step), loop.body())) {
        boolean skipped =
            Spans.between(code.own(Stmt.Branch.class, loop), 0, step.start()).stream()
                .anyMatch(
                    jump ->
                        jump.kind() == Stmt.BranchKind.CONTINUE
                            && Nodes.same(Branches.target(code, jump), loop));
        return skipped || code.hasGoto() ? null : step;
      }
    }
    return null;
  }

  /** What the loop or the statements above it set the counter to, or else the counter itself. */
  private static @Nullable Expr startOf(
      DeclarationIndex code, Stmt.For loop, Local variable, Expr.Name counter) {
    List<Occurrence> changes = Spans.between(variable.changes(), 0, counter.start());
    Expr.Name written = changes.isEmpty() ? variable.declaration() : Nodes.last(changes).name();
    Expr value = Write.valueOf(code, written);
    if (written.start() >= loop.start()) {
      return value;
    }
    Stmt setter = code.listed(written);
    boolean isConstant =
        value != null
            && code.namesIn(value).isEmpty()
            && code.facts().constantOf(value) != null
            && !code.hasGoto()
            && (setter instanceof Stmt.Assign || setter instanceof Stmt.Declaration)
            && Nodes.same(code.parent(setter), code.parent(loop));
    return isConstant ? value : counter;
  }

  private static @Nullable CounterLoop stepping(
      DeclarationIndex code, Stmt.For loop, Stmt post, Expr counter, Expr start) {
    Local variable = Objects.requireNonNull(code.local(counter));
    int allowed = loop.post() == null ? 1 : 0;
    if (!Purity.isInteger(code, counter)
        || variable.isShared()
        || Spans.between(variable.changes(), loop.body().start(), loop.end()).size() != allowed) {
      return null;
    }
    Count step = step(code, post, variable);
    if (step == null || step.isZero()) {
      return null;
    }
    boolean rises =
        step.isNumber() ? step.constant() > 0 : step.terms().values().iterator().next() > 0;
    Count stride = rises ? step : Count.ZERO.minus(step);
    return new CounterLoop(code, counter, start, rises, stride);
  }

  /** What the statement adds to the counter. */
  private static @Nullable Count step(DeclarationIndex code, Stmt post, Local counter) {
    Counts counts = new Counts(code);
    if (post instanceof Stmt.Update update && counter.equals(code.local(update.target()))) {
      Expr value = update.value();
      Count amount = value == null ? Count.ONE : counts.valueOf(value);
      return switch (update.operator()) {
        case ADD -> amount;
        case SUB -> Count.ZERO.minus(amount);
        default -> null;
      };
    }
    if (post instanceof Stmt.Assign assign && assign.targets().size() == assign.values().size()) {
      for (int i = 0; i < assign.targets().size(); i++) {
        if (counter.equals(code.local(assign.targets().get(i)))) {
          return counts
              .valueOf(assign.values().get(i))
              .minus(counts.valueOf(assign.targets().get(i)));
        }
      }
    }
    return null;
  }

  /** How often the loop would run with a stride of 1. */
  private @Nullable Count span(Expr condition) {
    if (!(condition.unparen() instanceof Expr.Binary test)) {
      return null;
    } else if (test.operator() == Operator.AND_AND || test.operator() == Operator.OR_OR) {
      return either(
          test.operator() == Operator.AND_AND ? Factor.Kind.MIN : Factor.Kind.MAX,
          span(test.left()),
          span(test.right()));
    } else if (!test.operator().isComparison() || !Purity.isInteger(code, test.left())) {
      return null;
    }
    exact &= stopsInRange();
    Count rearranged = span(test, counts::valueOf);
    if (rearranged == null || (rearranged.isOfLengths() && counts.valueOf(start).isOfLengths())) {
      return rearranged;
    }
    // As written it is right even if it overflows, but "i < from+n" reads better as n.
    Count asWritten = span(test, counts::exactValueOf);
    boolean cancels =
        rearranged.soleFactor() != null && (asWritten == null || asWritten.soleFactor() == null);
    exact &= asWritten != null && !cancels;
    return asWritten == null || cancels ? rearranged : asWritten;
  }

  private @Nullable Count span(Expr.Binary test, Function<Expr, Count> reader) {
    Count first = reader.apply(start);
    Count gap = reader.apply(test.right()).minus(reader.apply(test.left()));
    Count reverse = Count.ZERO.minus(gap);
    return switch (test.operator()) {
      case LSS -> atStart(gap, first);
      case LEQ -> atStart(gap.plus(Count.ONE), first);
      case GTR -> atStart(reverse, first);
      case GEQ -> atStart(reverse.plus(Count.ONE), first);
      case NEQ ->
          !stride.minus(Count.ONE).isZero() || mayWrapToItsBound(first)
              ? null
              : atStart(gap, first) != null ? atStart(gap, first) : atStart(reverse, first);
      default -> null;
    };
  }

  /** Whether its last step cannot carry it past the end of its type, and round again. */
  private boolean stopsInRange() {
    return stride.minus(Count.ONE).isZero()
        || (code.facts().structureOf(counter) == Basic.INT
            && (stride.isOfLengths() || !rises || counts.valueOf(start).isZero()));
  }

  /** As the index of a ring buffer does, which may start above its end. */
  private boolean mayWrapToItsBound(Count first) {
    return code.facts().structureOf(counter) instanceof Basic type
        && type != Basic.INT
        && !(type.isUnsigned() && rises && first.isZero());
  }

  /** The first value of what is positive while the loop runs, if each step of 1 takes 1 off it. */
  private @Nullable Count atStart(Count remaining, Count first) {
    Count variable = counts.valueOf(counter);
    Count bound = rises ? remaining.plus(variable) : remaining.minus(variable);
    Local local = Objects.requireNonNull(code.local(counter));
    return bound.leaves().stream()
            .anyMatch(
                factor ->
                    !local
                        .occurrencesBetween(factor.operand().start(), factor.operand().end())
                        .isEmpty())
        ? null
        : rises ? bound.minus(first) : bound.plus(first);
  }

  private static @Nullable Count either(Factor.Kind kind, @Nullable Count a, @Nullable Count b) {
    if (a == null || b == null) {
      return null;
    }
    Factor inner = a.soleFactor();
    List<Count> parts =
        new ArrayList<>(inner != null && inner.kind == kind ? inner.parts : List.of(a));
    parts.add(b);
    Factor factor = new Factor(kind, parts);
    boolean least = kind == Factor.Kind.MIN;
    factor.isNonNegative =
        least ? a.isAtLeast(0) && b.isAtLeast(0) : a.isAtLeast(0) || b.isAtLeast(0);
    Long first = a.fixed();
    Long second = b.fixed();
    if (first != null && second != null) {
      return Count.of(least ? Math.min(first, second) : Math.max(first, second));
    }
    return Count.of(factor);
  }

  private Count steps(Count span) {
    Long length = span.fixed();
    Long step = stride.fixed();
    if (stride.minus(Count.ONE).isZero()) {
      return span;
    } else if (length != null && step != null && step > 0) {
      return Count.of((length + step - 1) / step);
    } else if (step == null || !span.isInt() || !stride.isInt()) {
      // Adding a stride that may be huge could overflow.
      Factor quotient = new Factor(Factor.Kind.QUOTIENT, List.of(span.minus(Count.ONE), stride));
      quotient.isInt = !Count.of(quotient).isWide();
      return Count.of(quotient).plus(Count.ONE);
    }
    Count roundedUp = span.plus(stride).minus(Count.ONE);
    Factor quotient = new Factor(Factor.Kind.QUOTIENT, List.of(roundedUp, stride));
    quotient.isNonNegative = roundedUp.isAtLeast(0);
    return Count.of(quotient);
  }
}
