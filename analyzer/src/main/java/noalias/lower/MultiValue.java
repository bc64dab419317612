package noalias.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import noalias.ir.Call;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.syntax.Expr;
import noalias.types.Basic;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/**
 * The values of an assignment, a return or a call. The compiler unpacks one expression that gives
 * several into temporaries, and hangs that statement on the first of them.
 */
record MultiValue(List<Ir> values, @Nullable Ir unpacking) {
  /**
   * @param wanted the number of values that the context takes, or 0 if any will do
   * @param types the type that it expects of each, if it expects one
   */
  static MultiValue of(
      Lowering cx, List<Expr> expressions, int wanted, IntFunction<@Nullable Type> types) {
    return of(cx, Expressions.values(cx, expressions, types), wanted);
  }

  static MultiValue of(Lowering cx, List<Ir> values, int wanted) {
    if (values.size() == 1) {
      Ir only = values.get(0);
      int count = only.type instanceof Type.Tuple tuple ? tuple.types().size() : wanted;
      if (count > 1) {
        return unpack(cx.func, only, Math.max(count, wanted));
      }
    }
    while (values.size() < wanted) {
      values.add(Expressions.unknown(Unresolved.INVALID, cx.func.at));
    }
    return new MultiValue(values, null);
  }

  /** The types of the first {@code count} values of a call or a comma-ok expression. */
  static List<Type> types(Ir value, int count) {
    if (value.type instanceof Type.Tuple tuple && tuple.types().size() == count) {
      return tuple.types();
    }
    return count == 2 && !(value instanceof Call)
        ? List.of(value.type, Basic.UNTYPED_BOOL)
        : Collections.nCopies(count, Unresolved.from(value.type));
  }

  static MultiValue unpack(Func func, Ir value, int count) {
    List<Ir> declarations = new ArrayList<>();
    List<Ir> targets = new ArrayList<>();
    List<Ir> values = new ArrayList<>();
    for (Type type : types(value, count)) {
      Variable temporary = Variable.temporary(type, func, value.at);
      declarations.add(temporary.declaration());
      targets.add(temporary.definition());
      values.add(temporary.use(value.at));
    }
    Ir source = Ir.statement(Op.LIST, value.at, value);
    Ir unpacking = Ir.statement(Op.OAS2FUNC, value.at, Ir.list(value.at, targets), source);
    return new MultiValue(values, unpacking.withInit(declarations));
  }

  /** The type that a variable declared with one of the values gets. */
  Type typeAlone(Lowering cx, int index) {
    values.set(index, Generics.standingAlone(cx, values.get(index)));
    return values.get(index).type.defaulted();
  }

  /** The values as they are assigned. A null target takes any type. */
  List<Ir> convert(Lowering cx, IntFunction<@Nullable Type> targets) {
    for (int i = 0; i < values.size(); i++) {
      Type target = targets.apply(i);
      Ir value = values.get(i);
      values.set(
          i, target == null ? Conversions.defaulted(value) : Conversions.assign(cx, value, target));
    }
    return hoisted();
  }

  /** The values, the first of them carrying the statement that unpacks them. */
  List<Ir> hoisted() {
    if (unpacking != null) {
      Ir first = values.get(0);
      Ir carrier = first.op == Op.ONAME ? new Ir(Op.OCONVNOP, first.type, first.at, first) : first;
      values.set(0, carrier.withInit(List.of(unpacking)));
    }
    return values;
  }
}
