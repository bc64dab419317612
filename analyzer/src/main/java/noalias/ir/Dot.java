package noalias.ir;

import java.util.List;
import noalias.syntax.Node;
import noalias.types.MemberLookup;
import noalias.types.Type;

/** A field of a struct, or of the struct that a pointer points to. */
public final class Dot extends Ir {
  public final MemberLookup.Step step;

  /** The fields on the way, and last {@code step}. The compiler has a node for each. */
  public final List<MemberLookup.Step> path;

  public Dot(Ir operand, List<MemberLookup.Step> path, Node at) {
    super(
        passesPointer(operand.type, path) ? Op.ODOTPTR : Op.ODOT,
        path.get(path.size() - 1).field().type(),
        at,
        operand);
    this.step = path.get(path.size() - 1);
    this.path = path;
  }

  private static boolean passesPointer(Type operand, List<MemberLookup.Step> path) {
    boolean pointer = operand.structure() instanceof Type.Pointer;
    for (int i = 0; i < path.size() - 1 && !pointer; i++) {
      pointer = path.get(i).field().type() instanceof Type.Pointer;
    }
    return pointer;
  }
}
