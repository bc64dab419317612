package noalias.ir;

import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A defer statement. Its operands are the call and the list that it joins, if any. */
public final class Defer extends Ir {
  public final Stmt.Defer statement;

  /** Whether a verdict is wanted for it: false in the body of a function read as a callee. */
  public final boolean isSite;

  /** The range over a function whose body it is in. */
  public final @Nullable Node rangeOverFunc;

  public Defer(Stmt.Defer statement, boolean isSite, @Nullable Node range, Ir call, Ir list) {
    super(Op.ODEFER, Type.Tuple.VOID, statement, call, list);
    this.statement = statement;
    this.isSite = isSite;
    this.rangeOverFunc = range;
  }
}
