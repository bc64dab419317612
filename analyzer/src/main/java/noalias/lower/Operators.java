package noalias.lower;

import java.util.Arrays;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.types.Arithmetic;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Type;
import noalias.types.Unresolved;

/** Unary and binary operators, folded where their operands are constant. */
final class Operators {
  /** Longer concatenations nest in lists, so that adding an operand never copies many. */
  private static final int LONGEST_FLAT_CONCATENATION = 16;

  private Operators() {}

  static Ir unary(Lowering cx, Expr.Unary unary) {
    Ir operand = Expressions.value(cx, unary.operand());
    return switch (unary.operator()) {
      case AND -> {
        Op op = unary.operand().unparen() instanceof Expr.Composite ? Op.OPTRLIT : Op.OADDR;
        yield new Ir(op, new Type.Pointer(operand.type), unary, operand);
      }
      case MUL -> star(operand, unary);
      case RECEIVE -> new Ir(Op.ORECV, operand.type.channelElement(), unary, operand);
      default -> arithmetic(cx, unary, operand);
    };
  }

  private static Ir star(Ir operand, Node at) {
    if (operand.op == Op.OTYPE) {
      return Ir.leaf(Op.OTYPE, new Type.Pointer(operand.type), at);
    }
    return operand.type.structure() instanceof Type.Pointer pointer
        ? new Ir(Op.ODEREF, pointer.element(), at, operand)
        : Expressions.unknown(operand.type, at, operand);
  }

  private static Ir arithmetic(Lowering cx, Expr.Unary unary, Ir operand) {
    if (operand instanceof Literal constant) {
      Constant value =
          operand.type.structure() instanceof Basic basic
              ? Arithmetic.unary(unary.operator(), constant.value, basic, cx.sizes().wordSize())
              : Constant.Opaque.VALUE;
      return new Literal(value, operand.type, unary);
    }
    return Expressions.mayBeConstant(operand)
        ? operand
        : new Ir(Op.OARITH, operand.type, unary, operand);
  }

  /** In a comparison, a literal without a type takes the other operand's. */
  static Ir binary(Lowering cx, Expr.Binary binary) {
    if (Expressions.lacksType(binary.left())) {
      Ir right = Expressions.value(cx, binary.right());
      return binary(cx, binary, Expressions.value(cx, binary.left(), right.type), right);
    }
    Ir left = Expressions.value(cx, binary.left());
    return binary(cx, binary, left, Expressions.value(cx, binary.right(), left.type));
  }

  static Ir binary(Lowering cx, Expr.Binary binary, Ir left, Ir right) {
    Operator operator = binary.operator();
    Type operands = operator.isShift() ? shifted(left, right) : common(left.type, right.type);
    Type result = operator.isComparison() ? Basic.UNTYPED_BOOL : operands;
    if (left instanceof Literal x && right instanceof Literal y) {
      return new Literal(fold(operator, x.value, y.value, operands), result, binary);
    }
    if (isConstantOrMayBe(left) && isConstantOrMayBe(right)) {
      return Expressions.unknown(left instanceof Literal ? right.type : left.type, binary);
    }
    if (operator.isShift()) {
      return new Ir(Op.OARITH, result, binary, left, right);
    }
    Ir x = Conversions.assign(cx, left, operands);
    Ir y = Conversions.assign(cx, right, operands);
    if (operator == Operator.ADD && cx.shapeOf(operands).basic() == Basic.STRING) {
      return concatenation(x, y, binary);
    }
    return new Ir(Op.OARITH, result, binary, x, y);
  }

  /** The type that both operands are converted to. */
  static Type common(Type left, Type right) {
    if (left instanceof Basic x && right instanceof Basic y && x.isUntyped() && y.isUntyped()) {
      return x.compareTo(y) > 0 ? x : y;
    } else if (left.isUntyped() || right.isUntyped()) {
      return left.isUntyped() ? right : left;
    }
    return left.isInterface() || right.underlying() instanceof Unresolved ? left : right;
  }

  static Constant fold(Operator operator, Constant x, Constant y, Type operands) {
    if (!(operands.underlying() instanceof Basic basic)) {
      return Constant.Opaque.VALUE;
    }
    Constant second = operator.isShift() ? y : Arithmetic.convert(y, basic);
    return Arithmetic.convert(
        Arithmetic.binary(operator, Arithmetic.convert(x, basic), second), basic);
  }

  private static boolean isConstantOrMayBe(Ir node) {
    return node instanceof Literal || Expressions.mayBeConstant(node);
  }

  /** Spec: a constant shift of an untyped constant is an integer constant. */
  private static Type shifted(Ir left, Ir right) {
    boolean fractional = left.type == Basic.UNTYPED_FLOAT || left.type == Basic.UNTYPED_COMPLEX;
    return fractional && right instanceof Literal ? Basic.UNTYPED_INT : left.type;
  }

  /** The compiler makes one node of a whole chain of string additions. */
  private static Ir concatenation(Ir left, Ir right, Node at) {
    Ir last = right.op == Op.OADDSTR ? Ir.statement(Op.LIST, at, right.kids) : right;
    if (left.op != Op.OADDSTR) {
      return new Ir(Op.OADDSTR, left.type, at, left, last);
    }
    if (left.kids.length >= LONGEST_FLAT_CONCATENATION) {
      return new Ir(Op.OADDSTR, left.type, at, Ir.statement(Op.LIST, at, left.kids), last);
    }
    Ir[] parts = Arrays.copyOf(left.kids, left.kids.length + 1);
    parts[left.kids.length] = last;
    return new Ir(Op.OADDSTR, left.type, at, parts);
  }
}
