package noalias.query.length;

import java.util.List;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Whether what a count hangs on can be read before the slice's first append. */
final class CountOperands {
  /** The operand of the first loop, if it needs a variable before it can be measured. */
  @Nullable Expr hoisted;

  @Nullable String doubt;

  private final AppendedSlice growth;
  private final DeclarationIndex code;
  private final AppendRegion appendRegion;
  private final PathConditions certain;

  /** How many of the first statements are known to do nothing but append. */
  private int leadingAppends;

  CountOperands(AppendedSlice growth, AppendRegion appendRegion, PathConditions certain) {
    this.growth = growth;
    this.code = growth.code();
    this.appendRegion = appendRegion;
    this.certain = certain;
  }

  /** Whether each operand has, before the first append, the value that the loops will see. */
  boolean areAtHand(List<AppendCounter.Reading> readings) {
    Stmt home = appendRegion.home();
    Stmt head = Nodes.unlabeled(home);
    if (growth.isBorrowed()
        && Interference.between(code, holder(), home.start(), appendRegion.end())
            == Interference.Change.SEEN) {
      return false;
    }
    for (AppendCounter.Reading reading : readings) {
      Expr operand = reading.factor().operand();
      boolean isDue = isDue(reading.statement());
      if (code.identity(operand).equals(code.identity(growth.slice()))
          || (!growth.isBorrowed()
              && !growth.variable().occurrencesBetween(operand.start(), operand.end()).isEmpty())
          || !Purity.meansTheSameAt(code, operand, home.start())) {
        return false;
      } else if (!Purity.isRepeatable(code, operand)) {
        if (head instanceof Stmt.Range range && Nodes.same(range.operand().unparen(), operand)) {
          hoisted = operand;
          continue;
        } else if (!isSizeMethod(code, operand)) {
          return false;
        }
        distrust(code.quote(operand) + " may not give the same each time");
      }
      switch (Interference.between(code, operand, home.start(), reading.until())) {
        case SEEN -> {
          return false;
        }
        case POSSIBLE -> distrust(code.quote(operand) + " may change on the way");
        case NONE -> {}
      }
      if (isDue) {
        certain.evaluated(operand);
      } else if (certain.mayPanic(operand)) {
        distrust("reading " + code.quote(operand) + " earlier could panic");
      }
    }
    return true;
  }

  /** What a borrowed slice is part of. */
  private Expr holder() {
    return growth.slice() instanceof Expr.Selector field
        ? field.operand()
        : growth.first().call().function();
  }

  /** Whether the statement would evaluate its operands next anyway, with nothing to show before. */
  private boolean isDue(Stmt reader) {
    List<Stmt> statements = appendRegion.statements();
    int index = Spans.indexAt(statements, reader.start());
    if (index < 0 || !Nodes.same(Nodes.unlabeled(statements.get(index)), reader)) {
      return false;
    }
    while (leadingAppends < index
        && statements.get(leadingAppends) instanceof Stmt.Assign assign
        && onlyAppends(assign)) {
      leadingAppends++;
    }
    return leadingAppends >= index
        && (!(reader instanceof Stmt.For loop)
            || (startsQuietly(loop)
                && !(loop.condition() instanceof Expr.Binary test
                    && !test.operator().isComparison())));
  }

  private boolean startsQuietly(Stmt.For loop) {
    return loop.init() instanceof Stmt.Assign init
        && init.define()
        && init.values().stream()
            .allMatch(value -> Purity.isRepeatable(code, value) || isSizeMethod(code, value));
  }

  private boolean onlyAppends(Stmt.Assign assign) {
    List<Expr.Call> appends = Spans.between(appendRegion.appends(), assign.start(), assign.end());
    return !growth.isResult()
        && assign.targets().size() == 1
        && appends.size() == 1
        && appends.get(0).arguments().stream()
            .allMatch(argument -> Purity.isRepeatable(code, argument));
  }

  /** A method that takes nothing and gives an integer, as {@code Len} does. */
  static boolean isSizeMethod(DeclarationIndex code, Expr operand) {
    return operand instanceof Expr.Call call
        && call.arguments().isEmpty()
        && Purity.isInteger(code, call)
        && call.function() instanceof Expr.Selector method
        && code.facts().symbolOf(method) == null
        && Purity.isRepeatable(code, method.operand());
  }

  private void distrust(String reason) {
    doubt = doubt == null ? reason : doubt;
  }
}
