package noalias.query.flow;

import java.util.stream.Stream;
import noalias.query.DeclarationIndex;
import noalias.query.length.Count;
import noalias.query.length.Counts;
import noalias.query.length.PathConditions;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;

/** Whether a reslice can reach the spare capacity of a slice. */
public final class Reslices {
  private Reslices() {}

  public static boolean mayPassLength(DeclarationIndex code, Expr.Slice part) {
    Expr bound = part.max() != null ? part.max() : part.high();
    if (bound == null) {
      return false;
    }
    Stmt statement = code.listed(part);
    Counts counts = new Counts(code);
    Count whole = counts.lengthOf(part.operand());
    return whole == null
        || statement == null
        || Stream.of(counts.valueOf(bound), counts.exactValueOf(bound))
            .map(whole::minus)
            .noneMatch(new PathConditions(code, statement)::isNonNegative);
  }
}
