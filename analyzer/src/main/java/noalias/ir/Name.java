package noalias.ir;

import noalias.syntax.Node;

/** One mention of a local variable. Any other {@code ONAME} is blank, global or a function. */
public final class Name extends Ir {
  public Variable variable;
  public final boolean defining;

  Name(Variable variable, Node at, boolean defining) {
    super(Op.ONAME, variable.type, at, NONE);
    this.variable = variable;
    this.defining = defining;
  }
}
