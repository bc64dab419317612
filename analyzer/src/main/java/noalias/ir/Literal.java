package noalias.ir;

import noalias.syntax.Node;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Type;

/** A constant. */
public final class Literal extends Ir {
  public final Constant value;

  public Literal(Constant value, Type type, Node at) {
    super(Op.OLITERAL, type, at, NONE);
    this.value = value;
  }

  public static Literal integer(long value, Node at) {
    return new Literal(Constant.of(value), Basic.INT, at);
  }
}
