package noalias.ir;

import noalias.syntax.Node;
import noalias.types.Type;

/** A label, or a branch. The label is empty for a plain {@code break} or {@code continue}. */
public final class Jump extends Ir {
  public String label;

  /** What a user would call it. */
  public String description;

  public Jump(Op op, String label, String description, Node at) {
    super(op, Type.Tuple.VOID, at, NONE);
    this.label = label;
    this.description = description;
  }
}
