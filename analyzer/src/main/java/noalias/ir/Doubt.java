package noalias.ir;

import noalias.syntax.Node;
import noalias.types.Type;

/**
 * Statements that the compiler may rewrite, depending on something unresolved. It wraps them as a
 * {@code LIST} does.
 */
public final class Doubt extends Ir {
  /** What the compiler may do. */
  public enum Kind {
    /** Drop them: they hang on a condition that may be constant. */
    DEAD_CODE,
    /** Make a closure of them. */
    CLOSURE
  }

  public final Kind kind;
  public final String what;

  public Doubt(Kind kind, String what, Node at, Ir... statements) {
    super(Op.LIST, Type.Tuple.VOID, at, statements);
    this.kind = kind;
    this.what = what;
  }
}
