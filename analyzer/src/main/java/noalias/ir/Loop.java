package noalias.ir;

import noalias.syntax.Node;
import noalias.types.Type;

/** An {@code OFOR} or {@code ORANGE}. Its body is its last operand. */
public final class Loop extends Ir {
  /** Empty if it has none. */
  public String label;

  /** Whether each iteration has variables of its own, as from language version 1.22. */
  public final boolean distinctVariables;

  public Loop(Op op, String label, boolean distinctVariables, Node at, Ir... kids) {
    super(op, Type.Tuple.VOID, at, kids);
    this.label = label;
    this.distinctVariables = distinctVariables;
  }

  public Ir body() {
    return kids[kids.length - 1];
  }
}
