package noalias.lower;

import java.math.BigInteger;
import java.util.List;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.resolve.Types;
import noalias.syntax.Expr;
import noalias.types.MemberLookup;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.Unresolved;

/** Composite literals. */
final class Composites {
  private Composites() {}

  /** {@code implied} is the type that its context gives it. */
  static Ir literal(Lowering cx, Expr.Composite literal, Type implied) {
    Expr written = literal.type();
    if (written == null && implied.structure() instanceof Type.Pointer pointer) {
      return new Ir(Op.OPTRLIT, implied, literal, literal(cx, literal, pointer.element()));
    }
    Type type = written == null ? implied : Types.resolve(written, cx.scope);
    boolean counted = written instanceof Expr.ArrayType array && array.length() == null;
    if (counted && type instanceof Type.Array array) {
      type = new Type.Array(length(cx, literal.elements()), array.element());
    }
    Type structure = type.structure();
    List<Expr> elements = cx.purpose == Lowering.Purpose.TYPE ? List.of() : literal.elements();
    Ir[] lowered = new Ir[elements.size()];
    for (int i = 0; i < lowered.length; i++) {
      lowered[i] =
          structure instanceof Struct struct
              ? field(cx, elements.get(i), i, struct)
              : entry(cx, elements.get(i), structure);
    }
    return new Ir(operation(structure), type, literal, lowered);
  }

  private static Op operation(Type structure) {
    if (structure instanceof Struct) {
      return Op.OSTRUCTLIT;
    } else if (structure instanceof Type.Slice) {
      return Op.OSLICELIT;
    } else if (structure instanceof Type.Array) {
      return Op.OARRAYLIT;
    }
    return structure instanceof Type.MapOf ? Op.OMAPLIT : Op.UNKNOWN;
  }

  private static Ir field(Lowering cx, Expr element, int position, Struct struct) {
    Expr value = element;
    Type type = Unresolved.INVALID;
    if (element instanceof Expr.KeyValue keyed && keyed.key() instanceof Expr.Name key) {
      value = keyed.value();
      type = MemberLookup.find(struct, key.name(), cx.packagePath()).type();
    } else if (position < struct.fields().size()) {
      type = struct.fields().get(position).type();
    }
    return Ir.statement(Op.OSTRUCTKEY, element, Expressions.assigned(cx, value, type));
  }

  private static Ir entry(Lowering cx, Expr element, Type structure) {
    Type type = Unresolved.from(structure);
    if (structure instanceof Type.Slice slice) {
      type = slice.element();
    } else if (structure instanceof Type.Array array) {
      type = array.element();
    } else if (structure instanceof Type.MapOf map) {
      type = map.value();
    }
    if (!(element instanceof Expr.KeyValue keyed)) {
      return Expressions.assigned(cx, element, type);
    }
    Ir key;
    if (structure instanceof Type.MapOf map) {
      key = Expressions.assigned(cx, keyed.key(), map.key());
    } else if (structure instanceof Unresolved && keyed.key() instanceof Expr.Name) {
      // It may name a field, and a slice cannot be a key: either way it mentions no slice.
      key = Ir.absent(keyed);
    } else {
      key = Expressions.value(cx, keyed.key());
    }
    return Ir.statement(Op.OKEY, element, key, Expressions.assigned(cx, keyed.value(), type));
  }

  /** The length of {@code [...]T{elements}}: one more than the highest index. */
  private static long length(Lowering cx, List<Expr> elements) {
    long next = 0;
    long length = 0;
    for (Expr element : elements) {
      if (element instanceof Expr.KeyValue keyed) {
        BigInteger index =
            Expressions.value(cx, keyed.key()) instanceof Literal key ? key.value.integer() : null;
        if (index == null || index.bitLength() > 60) {
          return Type.Array.UNKNOWN_LENGTH;
        }
        next = index.longValue();
      }
      length = Math.max(length, ++next);
    }
    return length;
  }
}
