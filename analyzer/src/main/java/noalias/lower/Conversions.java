package noalias.lower;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.ir.Shape;
import noalias.load.version.Releases;
import noalias.syntax.Node;
import noalias.types.Arithmetic;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Identity;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/** Conversions, written and hidden. Which operation each becomes decides what it costs. */
final class Conversions {
  private Conversions() {}

  /** A value as it is assigned to a variable of type {@code target}. */
  static Ir assign(Lowering cx, Ir assigned, Type target) {
    Ir value =
        assigned instanceof FuncRef function && function.lacksTypeArguments()
            ? Generics.instantiateFor(cx, function, target)
            : assigned;
    if (value.type.isUntyped()) {
      boolean boxed = target.isInterface() || target.underlying() instanceof Unresolved;
      if (!boxed || value.op == Op.ONIL) {
        value.type = target;
        return value;
      }
      value.type = value.type.defaulted();
    }
    if (Identity.identical(value.type, target)) {
      return value;
    }
    Op op = operation(cx, value.type, target);
    if (op != Op.OCONVIFACE && Identity.doubt(value.type, target) != null) {
      op = Op.MAYBE_CONV;
    }
    Ir conversion = new Ir(op, target, value.at, value);
    conversion.implicit = true;
    return conversion;
  }

  /** A value with the type that it takes where nothing asks for another. */
  static Ir defaulted(Ir value) {
    value.type = value.type.defaulted();
    return value;
  }

  /** {@code T(x)}. */
  static Ir explicit(Lowering cx, Ir operand, Type target, Node at) {
    Type underlying = target.underlying();
    if (operand instanceof Literal constant && underlying instanceof Basic basic) {
      if (basic != Basic.UNSAFE_POINTER) {
        return new Literal(Arithmetic.convert(constant.value, basic), target, at);
      }
    } else if (underlying instanceof Basic && Expressions.mayBeConstant(operand)) {
      return Ir.leaf(Op.UNKNOWN, target, at);
    }
    if (operand instanceof Literal constant
        && constant.value instanceof Constant.Text text
        && underlying instanceof Type.Slice slice
        && slice.element().underlying() == Basic.INT32) {
      return runes(text, target, at);
    }
    if (operand instanceof Literal
        && target instanceof TypeParam
        && Releases.foldsConstantIntoShape(cx.release())
        && cx.shapeOf(target).kind() != Shape.Kind.OTHER) {
      return new Ir(Op.OCONVNOP, target, at, operand);
    }
    Ir value = operand;
    if (value instanceof FuncRef function && function.lacksTypeArguments()) {
      value = Generics.instantiateFor(cx, function, target);
    } else if (value.type.isUntyped()) {
      boolean takesTarget =
          value.op == Op.ONIL || !(value instanceof Literal || target.isInterface());
      value.type = takesTarget ? target : value.type.defaulted();
    }
    return new Ir(operation(cx, value.type, target), target, at, value);
  }

  /** The compiler spells out {@code []rune("text")} as a slice literal. */
  private static Ir runes(Constant.Text text, Type type, Node at) {
    String decoded = new String(text.bytes().getBytes(ISO_8859_1), UTF_8);
    Ir[] elements = new Ir[decoded.codePointCount(0, decoded.length())];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = Ir.statement(Op.OKEY, at, Literal.integer(i, at), Literal.integer(0, at));
    }
    return new Ir(Op.OSLICELIT, type, at, elements);
  }

  private static Op operation(Lowering cx, Type source, Type target) {
    Shape from = cx.shapeOf(source);
    Shape to = cx.shapeOf(target);
    boolean identical = Identity.identical(source, target);
    if (to.isInterface()) {
      if (identical || (from.kind() == Shape.Kind.EMPTY_INTERFACE && from.kind() == to.kind())) {
        return Op.OCONVNOP;
      }
      boolean mayBeAny =
          from.kind() == Shape.Kind.UNKNOWN
              && to.kind() == Shape.Kind.EMPTY_INTERFACE
              && !(source instanceof TypeParam parameter && !parameter.terms().isEmpty());
      return mayBeAny ? Op.MAYBE_CONV : Op.OCONVIFACE;
    }
    if (from.kind() == Shape.Kind.UNKNOWN || to.kind() == Shape.Kind.UNKNOWN) {
      return Op.MAYBE_CONV;
    }
    Basic x = from.basic();
    Basic y = to.basic();
    if (x != null && y != null) {
      return betweenBasics(x, y, cx.sizes().wordSize());
    }
    boolean fromSlice = source.structure() instanceof Type.Slice;
    boolean toSlice = target.structure() instanceof Type.Slice;
    boolean copiesText = x == Basic.STRING || y == Basic.STRING;
    return copiesText || (fromSlice && !toSlice) ? Op.OCONV : Op.OCONVNOP;
  }

  private static Op betweenBasics(Basic from, Basic to, int wordSize) {
    if (from.isFloat() || from.isComplex()) {
      // Even to the same type it rounds, which keeps operations from being fused.
      return Op.OCONV;
    }
    boolean sameIntegers =
        from.isInteger()
            && to.isInteger()
            && from.isUnsigned() == to.isUnsigned()
            && from.size(wordSize) == to.size(wordSize);
    boolean pointer = from == Basic.UNSAFE_POINTER || to == Basic.UNSAFE_POINTER;
    return from == to || sameIntegers || pointer ? Op.OCONVNOP : Op.OCONV;
  }
}
