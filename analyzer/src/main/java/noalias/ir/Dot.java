package noalias.ir;

import noalias.syntax.Node;
import noalias.types.MemberLookup;
import noalias.types.Type;

/** A field of a struct, or of the struct that a pointer points to. */
public final class Dot extends Ir {
  public final MemberLookup.Step step;

  public Dot(Ir operand, MemberLookup.Step step, Node at) {
    super(
        operand.type.structure() instanceof Type.Pointer ? Op.ODOTPTR : Op.ODOT,
        step.field().type(),
        at,
        operand);
    this.step = step;
  }
}
