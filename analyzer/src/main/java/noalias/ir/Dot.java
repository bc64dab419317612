package noalias.ir;

import noalias.syntax.Node;
import noalias.types.Selection;
import noalias.types.Type;

/** A field of a struct, or of the struct that a pointer points to. */
public final class Dot extends Ir {
  public final Selection.Step step;

  public Dot(Ir operand, Selection.Step step, Node at) {
    super(
        operand.type.structure() instanceof Type.Pointer ? Op.ODOTPTR : Op.ODOT,
        step.field().type(),
        at,
        operand);
    this.step = step;
  }
}
