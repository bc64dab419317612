package noalias.query.length;

import java.util.List;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Whether what a count hangs on can be read before the first addition. */
final class CountOperands {
  /** The operand of the first loop, if it is a call that gives more than a number. */
  @Nullable Expr hoisted;

  private final Additions additions;
  private final DeclarationIndex code;
  private final @Nullable Local variable;
  private final PathConditions certain;

  /** How many of the first statements are known to do nothing but append. */
  private int leadingAppends;

  CountOperands(Additions additions, PathConditions certain) {
    this.additions = additions;
    this.code = additions.code();
    this.variable = code.local(additions.container());
    this.certain = certain;
  }

  /** Whether each operand has, before the first append, the value that the loops will see. */
  boolean areAtHand(List<AppendCounter.Reading> readings) {
    Stmt home = additions.home();
    Stmt head = Nodes.unlabeled(home);
    if (additions.container() instanceof Expr.Selector field
        && Interference.seesChange(code, field.operand(), home.start(), additions.end())) {
      return false;
    }
    for (AppendCounter.Reading reading : readings) {
      Expr operand = reading.factor().operand();

      if (code.identity(operand).equals(code.identity(additions.container()))
          || (variable != null
              && !variable.occurrencesBetween(operand.start(), operand.end()).isEmpty())
          || !Purity.meansTheSameAt(code, operand, home.start())) {
        return false;
      } else if (!Purity.isRepeatable(code, operand)) {
        if (head instanceof Stmt.Range range && Nodes.same(range.operand().unparen(), operand)) {
          hoisted = operand;
          continue;
        } else if (!isSizeMethod(code, operand)) {
          return false;
        }
      }
      if (Interference.seesChange(code, operand, home.start(), reading.until())) {
        return false;
      }
    }
    return true;
  }

  /** Why reading the operands before the first append is not safe, or null if it is. */
  @Nullable String doubt(AppendCounter counter) {
    for (AppendCounter.Reading reading : counter.readings) {
      Expr operand = reading.factor().operand();
      String doubt = doubt(reading, operand, counter);
      if (doubt != null) {
        return "`" + code.quote(operand) + "` " + doubt;
      }
    }
    return null;
  }

  private @Nullable String doubt(
      AppendCounter.Reading reading, Expr operand, AppendCounter counter) {
    boolean isHoisted = Nodes.same(operand, hoisted);
    if (!isHoisted && !Purity.isRepeatable(code, operand)) {
      return "may not give the same each time";
    } else if (Interference.between(code, operand, additions.home().start(), operand.start())
            != Interference.Change.NONE
        || Interference.during(code, operand, operand.end(), reading.until())
            != Interference.Change.NONE) {
      return "may change before the last element is added";
    } else if (isHoisted || isDue(reading.statement(), operand)) {
      certain.evaluated(operand);
      return null;
    }
    // What skips the read may be what keeps another goroutine away from it.
    boolean mayBeSkipped =
        !isListed(reading.statement())
            || counter.exits.stream().anyMatch(exit -> exit.start() < operand.start());
    return mayBeSkipped && Interference.readsMemory(code, operand)
        ? "would also be read on a path that does not reach it now"
        : certain.mayPanic(operand) ? "could panic if it were read earlier" : null;
  }

  /** Whether the statement would evaluate its operands next anyway, with nothing to show before. */
  private boolean isDue(Stmt reader, Expr operand) {
    if (!isListed(reader)) {
      return false;
    }
    List<Stmt> statements = additions.statements();
    int index = Spans.indexAt(statements, reader.start());
    while (leadingAppends < index
        && statements.get(leadingAppends) instanceof Stmt.Assign assign
        && onlyAppends(assign)) {
      leadingAppends++;
    }
    return leadingAppends >= index
        && (!(reader instanceof Stmt.For loop)
            || (startsQuietly(loop)
                && loop.condition() != null
                && operand.end() <= loop.condition().end()
                && loop.condition().unparen() instanceof Expr.Binary test
                && test.operator().isComparison()));
  }

  /** Whether it is one of the statements that add, and not within one. */
  private boolean isListed(Stmt reader) {
    int index = Spans.indexAt(additions.statements(), reader.start());
    return index >= 0 && Nodes.same(Nodes.unlabeled(additions.statements().get(index)), reader);
  }

  private boolean startsQuietly(Stmt.For loop) {
    return loop.init() == null
        || (loop.init() instanceof Stmt.Assign init
            && init.define()
            && init.values().stream()
                .allMatch(value -> Purity.isRepeatable(code, value) || isSizeMethod(code, value)));
  }

  private boolean onlyAppends(Stmt.Assign assign) {
    List<? extends Expr> nodes = Spans.between(additions.nodes(), assign.start(), assign.end());
    return !(variable != null && variable.isResult())
        && assign.targets().size() == 1
        && nodes.size() == 1
        && nodes.get(0) instanceof Expr.Call append
        && append.arguments().stream().allMatch(argument -> Purity.isRepeatable(code, argument));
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
}
