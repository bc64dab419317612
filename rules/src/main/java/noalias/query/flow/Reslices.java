package noalias.query.flow;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.length.Count;
import noalias.query.length.Counts;
import noalias.query.length.PathConditions;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;

/** Whether a reslice can reach the spare capacity of a slice. */
public final class Reslices {
  private static final int DEEPEST = 4;

  private Reslices() {}

  public static boolean mayPassLength(DeclarationIndex code, Expr.Slice part) {
    Expr bound = part.max() != null ? part.max() : part.high();
    Stmt statement = bound == null ? null : code.listed(part);
    return bound != null
        && !isHeadOfDeletion(code, part, bound)
        && (statement == null
            || !isWithin(code, bound.unparen(), part, new PathConditions(code, statement), 0));
  }

  /** In {@code append(s[:i], s[i+1:]...)}, the second part panics unless i is within the length. */
  private static boolean isHeadOfDeletion(DeclarationIndex code, Expr.Slice head, Expr bound) {
    if (!(code.user(head) instanceof Expr.Call call)
        || !code.facts().calls(call, Builtin.APPEND)
        || !call.spread()
        || !(Nodes.last(call.arguments()).unparen() instanceof Expr.Slice tail)
        || tail.high() != null
        || !(tail.low() instanceof Expr.Binary next)
        || next.operator() != Operator.ADD) {
      return false;
    }
    return BigInteger.ONE.equals(code.facts().integerOf(next.right()))
        && code.facts().typeOf(bound) == Basic.INT
        && Nodes.all(Expr.Call.class, call).size() == 1
        && Purity.isRepeatable(code, head.operand())
        && Purity.isRepeatable(code, bound)
        && code.identity(head.operand()).equals(code.identity(tail.operand()))
        && code.identity(bound).equals(code.identity(next.left()));
  }

  /** A negative bound panics whatever the capacity, so only the upper end matters. */
  private static boolean isWithin(
      DeclarationIndex code, Expr bound, Expr.Slice part, PathConditions known, int depth) {
    Counts counts = new Counts(code);
    Count whole = counts.lengthOf(part.operand());
    if (whole == null || depth == DEEPEST) {
      return false;
    }
    return Stream.of(counts.valueOf(bound), counts.exactValueOf(bound))
            .map(whole::minus)
            .anyMatch(known::isNonNegative)
        || upperBounds(code, bound, part).stream()
            .anyMatch(larger -> isWithin(code, larger.unparen(), part, known, depth + 1));
  }

  /** Expressions that are at least as large as the bound, if that is positive. */
  private static List<Expr> upperBounds(DeclarationIndex code, Expr bound, Expr.Slice part) {
    if (bound instanceof Expr.Call least && code.facts().calls(least, Builtin.MIN)) {
      return least.arguments();
    } else if (bound instanceof Expr.Binary quotient && quotient.operator() == Operator.DIV) {
      BigInteger divisor = code.facts().integerOf(quotient.right());
      return divisor != null && divisor.signum() > 0 ? List.of(quotient.left()) : List.of();
    }
    Expr value = code.definition(bound);
    Stmt loop = value == null ? null : AppendedSlice.outermostLoop(code, part, value.start());
    int end = loop == null ? part.start() : loop.end();
    return value != null
            && Nodes.same(code.function(value), code.function(part))
            && Interference.between(code, value, value.end(), end) == Interference.Change.NONE
        ? List.of(value)
        : List.of();
  }
}
