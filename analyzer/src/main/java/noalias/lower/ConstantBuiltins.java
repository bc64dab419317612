package noalias.lower;

import java.math.BigDecimal;
import java.util.List;
import noalias.ir.Dot;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.types.Arithmetic;
import noalias.types.Basic;
import noalias.types.Components;
import noalias.types.Constant;
import noalias.types.MemberLookup;
import noalias.types.Sizes;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The calls of builtins that are constant expressions. */
final class ConstantBuiltins {
  private ConstantBuiltins() {}

  /** Null if the call is not constant. */
  static @Nullable Ir fold(Lowering cx, Builtin builtin, List<Ir> arguments, Expr.Call call) {
    Ir first = arguments.get(0);
    return switch (builtin) {
      case LEN, CAP -> length(first, call);
      case SIZEOF, ALIGNOF, OFFSETOF -> layout(cx.sizes(), builtin, first, call);
      case MIN, MAX, COMPLEX, REAL, IMAG -> arithmetic(builtin, arguments, call);
      default -> null;
    };
  }

  private static @Nullable Ir length(Ir operand, Expr.Call call) {
    if (operand instanceof Literal literal) {
      Constant length =
          literal.value instanceof Constant.Text text
              ? Constant.of(text.bytes().length())
              : Constant.Opaque.VALUE;
      return new Literal(length, Basic.INT, call);
    }
    if (MemberLookup.pointee(operand.type).underlying() instanceof Type.Array array
        && !Calls.callsOrReceives(operand, true)) {
      return new Literal(knownIfNotNegative(array.length()), Basic.INT, call);
    }
    return Expressions.mayBeConstant(operand) ? Ir.leaf(Op.UNKNOWN, Basic.INT, call) : null;
  }

  private static Ir layout(Sizes sizes, Builtin builtin, Ir operand, Expr.Call call) {
    long value;
    Type measured = operand.type.defaulted();
    if (builtin == Builtin.OFFSETOF) {
      value = operand instanceof Dot ? 0 : -1;
      // An embedded field on the way adds its own offset.
      Ir part = operand;
      while (value >= 0 && part instanceof Dot dot && dot.at == operand.at) {
        for (MemberLookup.Step step : dot.path) {
          long offset = sizes.offset(step.struct(), step.index());
          value = offset < 0 || value < 0 ? -1 : value + offset;
        }
        measured = dot.path.get(0).struct();
        part = dot.operand();
      }
    } else {
      Sizes.Layout layout = sizes.of(measured);
      value = layout == null ? -1 : builtin == Builtin.SIZEOF ? layout.size() : layout.alignment();
    }
    // A size that hangs on a type parameter is one node too, but nothing is folded with it.
    return value < 0 && Components.isDerived(measured)
        ? Ir.leaf(Op.OLITERAL, Basic.UINTPTR, call)
        : new Literal(knownIfNotNegative(value), Basic.UINTPTR, call);
  }

  private static Constant knownIfNotNegative(long value) {
    return value < 0 ? Constant.Opaque.VALUE : Constant.of(value);
  }

  private static @Nullable Ir arithmetic(Builtin builtin, List<Ir> arguments, Expr.Call call) {
    Constant result = null;
    for (Ir argument : arguments) {
      if (!(argument instanceof Literal literal)) {
        return null;
      }
      result = result == null ? literal.value : combine(builtin, result, literal.value);
    }
    Constant.Decimal number = result == null ? null : Arithmetic.decimal(result);
    if (number != null && (builtin == Builtin.REAL || builtin == Builtin.IMAG)) {
      BigDecimal part = builtin == Builtin.REAL ? number.real() : number.imaginary();
      result = new Constant.Decimal(part, BigDecimal.ZERO);
    }
    Type type = Builtins.resultType(builtin, arguments);
    return result == null ? null : new Literal(result, type, call);
  }

  private static Constant combine(Builtin builtin, Constant x, Constant y) {
    if (builtin == Builtin.COMPLEX) {
      Constant.Decimal real = Arithmetic.decimal(x);
      Constant.Decimal imaginary = Arithmetic.decimal(y);
      return real == null || imaginary == null
          ? Constant.Opaque.VALUE
          : new Constant.Decimal(real.real(), imaginary.real());
    }
    Constant less = Arithmetic.binary(Operator.LSS, x, y);
    if (less == Constant.Opaque.VALUE) {
      return less;
    }
    return (less == Constant.Bool.TRUE) == (builtin == Builtin.MIN) ? x : y;
  }
}
