package noalias.lower;

import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.resolve.Types;
import noalias.syntax.Expr;
import noalias.types.Basic;
import noalias.types.Type;

/** Index and slice expressions, and the instantiations that look like them. */
final class Indexing {
  private Indexing() {}

  static Ir index(Lowering cx, Expr.Index expression) {
    Ir operand = Expressions.callable(cx, expression.operand());
    if (operand.op == Op.OTYPE) {
      return Ir.leaf(Op.OTYPE, Types.resolve(expression, cx.scope), expression);
    }
    if (operand instanceof FuncRef function) {
      Generics.supply(function, Types.resolve(expression.indices(), cx.scope));
      return function;
    }
    Ir indexed = throughArrayPointer(operand);
    Type structure = indexed.type.structure();
    Ir index = Expressions.value(cx, expression.indices().get(0), structure.mapKey());
    if (structure instanceof Type.MapOf map) {
      Ir key = Conversions.assign(cx, index, map.key());
      return new Ir(Op.OINDEXMAP, map.value(), expression, indexed, key);
    } else if (structure instanceof Type.Slice slice) {
      return new Ir(Op.OINDEX, slice.element(), expression, indexed, index);
    } else if (structure instanceof Type.Array array) {
      return new Ir(Op.OINDEX, array.element(), expression, indexed, index);
    }
    return structure instanceof Basic
        ? new Ir(Op.OINDEX, Basic.UINT8, expression, indexed, index)
        : Expressions.unknown(structure, expression, indexed, index);
  }

  static Ir slice(Lowering cx, Expr.Slice expression) {
    Ir operand = Expressions.value(cx, expression.operand());
    if (operand.type.structure() instanceof Type.Array) {
      operand = new Ir(Op.OADDR, new Type.Pointer(operand.type), expression, operand);
    }
    Type type = operand.type.defaulted();
    if (type.structure() instanceof Type.Pointer pointer
        && pointer.element().structure() instanceof Type.Array array) {
      type = new Type.Slice(array.element());
    }
    Ir[] operands = {
      operand,
      Expressions.valueOrAbsent(cx, expression.low(), expression),
      Expressions.valueOrAbsent(cx, expression.high(), expression),
      Expressions.valueOrAbsent(cx, expression.max(), expression)
    };
    return type.structure() instanceof Type.Slice || type.structure() instanceof Basic
        ? new Ir(Op.OSLICE, type, expression, operands)
        : Expressions.unknown(type, expression, operands);
  }

  /** The array that a pointer to one stands for, or else the operand itself. */
  private static Ir throughArrayPointer(Ir operand) {
    return operand.type.structure() instanceof Type.Pointer pointer
        ? new Ir(Op.ODEREF, pointer.element(), operand.at, operand)
        : operand;
  }
}
