package noalias.query.length;

import noalias.query.DeclarationIndex;
import noalias.query.Purity;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * How often a loop runs.
 *
 * @param count right where it is not negative
 * @param span positive exactly where the count is, and simpler
 * @param stride what must be positive for the count to mean anything
 * @param rereads whether a change to the count's operands during the loop would change it
 * @param exact whether its span is right even where the loop's own arithmetic wraps round
 * @param counter the operand that stands for the first value of a counter set before the loop
 */
public record TripCount(
    Count count, Count span, Count stride, boolean rereads, boolean exact, @Nullable Expr counter) {
  /** Null unless the count can be told before the loop starts. */
  public static @Nullable TripCount of(DeclarationIndex code, Stmt loop) {
    if (loop instanceof Stmt.For counting) {
      return CounterLoop.tripsOf(code, counting);
    }
    Count count = loop instanceof Stmt.Range range ? ofRange(code, range.operand()) : null;
    return count == null
        ? null
        : new TripCount(count, count, Count.ONE, rangesOverMap(code, loop), true, null);
  }

  private static boolean rangesOverMap(DeclarationIndex code, Stmt loop) {
    return loop instanceof Stmt.Range range
        && code.facts().structureOf(range.operand()) instanceof Type.MapOf;
  }

  private static @Nullable Count ofRange(DeclarationIndex code, Expr operand) {
    Counts counts = new Counts(code);
    if (Purity.isInteger(code, operand)) {
      return counts.exactValueOf(operand);
    }
    if (code.facts().structureOf(operand) != Basic.STRING) {
      return counts.lengthOf(operand);
    }
    // Package utf8 takes no other string type.
    return code.facts().typeOf(operand).defaulted() == Basic.STRING
        ? counts.runesOf(operand)
        : null;
  }
}
