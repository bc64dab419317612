package noalias.ir;

import java.util.List;
import noalias.syntax.Node;
import noalias.types.Basic;
import noalias.types.MemberLookup;
import noalias.types.Type;
import noalias.types.Unresolved;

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

  /** The types of the key and the value in a range over {@code operand}. */
  public static List<Type> iterationTypes(Type operand) {
    Type structure = MemberLookup.pointee(operand.structure()).structure();
    if (structure instanceof Type.Slice slice) {
      return List.of(Basic.INT, slice.element());
    } else if (structure instanceof Type.Array array) {
      return List.of(Basic.INT, array.element());
    } else if (structure instanceof Type.MapOf map) {
      return List.of(map.key(), map.value());
    } else if (structure instanceof Type.Chan chan) {
      return List.of(chan.element(), Unresolved.INVALID);
    } else if (structure instanceof Basic basic) {
      return basic.isString() ? List.of(Basic.INT, Basic.INT32) : List.of(operand, operand);
    }
    return List.of(Unresolved.from(structure), Unresolved.from(structure));
  }

  /** Of an {@code OFOR}. */
  public Ir post() {
    return kids[1];
  }

  /** The first target of an {@code ORANGE}. */
  public Ir key() {
    return kids[1];
  }

  /** The second target of an {@code ORANGE}. */
  public Ir element() {
    return kids[2];
  }
}
