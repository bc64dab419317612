package noalias.query.flow;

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
        || !new PathConditions(code, statement).isNonNegative(whole.minus(counts.valueOf(bound)));
  }
}
