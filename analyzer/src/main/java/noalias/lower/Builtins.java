package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Append;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.Builtin;
import noalias.resolve.Types;
import noalias.syntax.Expr;
import noalias.types.Basic;
import noalias.types.Interface;
import noalias.types.Type;
import noalias.types.Unresolved;

/** Calls of the builtin functions. */
final class Builtins {
  private Builtins() {}

  static Ir call(Lowering cx, Builtin builtin, Expr.Call call) {
    if (builtin == Builtin.MAKE && !call.arguments().isEmpty()) {
      return make(cx, call);
    }
    MultiValue written = MultiValue.of(cx, arguments(cx, builtin, call), 0);
    List<Ir> values = written.values();
    if (builtin == Builtin.RECOVER) {
      return RangeFuncs.recover(cx, call);
    }
    if (values.isEmpty()) {
      return Ir.leaf(Op.OBUILTIN, Type.Tuple.VOID, call);
    }
    Ir first = values.get(0);
    Ir folded = ConstantBuiltins.fold(cx, builtin, values, call);
    if (folded != null) {
      return folded;
    }
    return switch (builtin) {
      case APPEND -> append(cx, call, written);
      case LEN -> new Ir(Op.OLEN, Basic.INT, call, first);
      case CAP -> new Ir(Op.OCAP, Basic.INT, call, first);
      case NEW -> allocate(cx, first, call);
      case PANIC -> Ir.statement(Op.OPANIC, call, Conversions.assign(cx, first, Interface.ANY));
      case DELETE -> {
        List<Ir> operands = written.convert(cx, i -> i == 0 ? null : first.type.mapKey());
        yield Ir.statement(Op.OBUILTIN, call, operands.toArray(Ir.NONE));
      }
      default -> {
        Ir last = values.get(values.size() - 1);
        if (builtin == Builtin.COPY && last.type == Basic.UNTYPED_STRING) {
          values.set(values.size() - 1, new Ir(Op.OCONVNOP, Basic.STRING, last.at, last));
        }
        Type type = resultType(builtin, values);
        yield new Ir(operation(builtin), type, call, written.hoisted().toArray(Ir.NONE));
      }
    };
  }

  /** The first argument decides what type a literal among the others has. */
  private static List<Ir> arguments(Lowering cx, Builtin builtin, Expr.Call call) {
    List<Ir> values = new ArrayList<>(call.arguments().size());
    Type wanted = null;
    for (Expr argument : call.arguments()) {
      values.add(Expressions.value(cx, argument, wanted));
      Type first = values.get(0).type;
      wanted =
          switch (builtin) {
            case APPEND -> call.spread() ? first : first.sliceElement();
            case DELETE -> first.mapKey();
            default -> first;
          };
    }
    return values;
  }

  static Type resultType(Builtin builtin, List<Ir> arguments) {
    Type common = arguments.get(0).type;
    Type structure = common.structure();
    for (Ir argument : arguments) {
      common = Operators.common(common, argument.type);
    }
    return switch (builtin) {
      case COPY -> Basic.INT;
      case MIN, MAX -> common;
      case COMPLEX -> resize(common, Basic.UNTYPED_COMPLEX, Basic.COMPLEX64, Basic.COMPLEX128);
      case REAL, IMAG -> resize(common, Basic.UNTYPED_FLOAT, Basic.FLOAT32, Basic.FLOAT64);
      case ADD -> Basic.UNSAFE_POINTER;
      case SIZEOF, ALIGNOF, OFFSETOF -> Basic.UINTPTR;
      case STRING -> Basic.STRING;
      case STRING_DATA -> new Type.Pointer(Basic.UINT8);
      case SLICE ->
          structure instanceof Type.Pointer pointer
              ? new Type.Slice(pointer.element())
              : Unresolved.from(structure);
      case SLICE_DATA -> new Type.Pointer(arguments.get(0).type.sliceElement());
      default -> Type.Tuple.VOID;
    };
  }

  private static Type resize(Type operand, Basic untyped, Basic narrow, Basic wide) {
    Type structure = operand.structure();
    boolean isNarrow = structure == Basic.FLOAT32 || structure == Basic.COMPLEX64;
    return operand.isUntyped() ? untyped : isNarrow ? narrow : wide;
  }

  private static Op operation(Builtin builtin) {
    return switch (builtin) {
      case COPY -> Op.OCOPY;
      case CLEAR -> Op.OCLEAR;
      case ADD, SLICE, SLICE_DATA, STRING, STRING_DATA, MIN, MAX -> Op.OUNSAFE;
      default -> Op.OBUILTIN;
    };
  }

  private static Ir append(Lowering cx, Expr.Call call, MultiValue written) {
    Type type = written.values().get(0).type;
    Type element = type.sliceElement();
    Ir[] arguments =
        written.convert(cx, i -> i == 0 || call.spread() ? null : element).toArray(Ir.NONE);
    boolean isSite = cx.purpose == Lowering.Purpose.VERDICTS;
    Append append = new Append(call, type, arguments, isSite, cx.func);
    cx.sites.add(append);
    return append;
  }

  private static Ir make(Lowering cx, Expr.Call call) {
    List<Expr> written = call.arguments();
    Type type = Types.resolve(written.get(0), cx.scope);
    List<Ir> sizes = Expressions.values(cx, written.subList(1, written.size()), i -> null);
    boolean isSlice =
        !(type.structure() instanceof Type.MapOf || type.structure() instanceof Type.Chan);
    if (sizes.isEmpty()) {
      sizes.add(Literal.integer(0, call));
    }
    return new Ir(isSlice ? Op.OMAKESLICE : Op.OBUILTIN, type, call, sizes.toArray(Ir.NONE));
  }

  private static Ir allocate(Lowering cx, Ir operand, Expr.Call call) {
    if (operand.op == Op.OTYPE) {
      Ir type = Dictionary.typeOperand(operand.type, Interface.ANY, call);
      return new Ir(Op.OBUILTIN, new Type.Pointer(operand.type), call, type);
    }
    if (Expressions.mayBeConstant(operand) && !(operand instanceof Literal)) {
      return new Ir(Op.UNKNOWN, new Type.Pointer(operand.type), call, operand);
    }
    Variable temporary = cx.temporary(Conversions.defaulted(operand).type, call);
    Ir address = new Ir(Op.OADDR, new Type.Pointer(temporary.type), call, temporary.use(call));
    return address.withInit(List.of(temporary.declare(operand)));
  }
}
