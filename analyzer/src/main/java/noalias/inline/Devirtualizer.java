package noalias.inline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.ir.AbstractMethod;
import noalias.ir.Call;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Shape;
import noalias.ir.Variable;
import noalias.lower.Selectors;
import noalias.resolve.FuncSymbol;
import noalias.types.Components;
import noalias.types.Constant;
import noalias.types.Identity;
import noalias.types.MemberLookup;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** Turns a call of an interface's method into a direct one, if only one type can be behind it. */
final class Devirtualizer {
  /** Stands for a variable that is only ever nil, or is being followed already. */
  private static final Type NOTHING = new Type.Tuple(List.of());

  private final Set<Variable> followed = new HashSet<>();

  private Devirtualizer() {}

  /** Sets the call's {@code devirtualized} or its {@code doubt}, or neither. */
  @SuppressWarnings("ReferenceEquality")
  static void attempt(Call call) {
    AbstractMethod method = (AbstractMethod) call.function();
    Ir receiver = method.operand();
    Type type = new Devirtualizer().concreteType(receiver);
    if (type == null || type == NOTHING) {
      return;
    }
    MemberLookup selection = MemberLookup.find(type, method.name, method.packagePath);
    if (selection.type() instanceof Unresolved unresolved) {
      call.doubt = unresolved.what().equals(method.name) ? null : unresolved.what();
    } else if (selection.method() instanceof FuncSymbol symbol
        && !Components.isDerived(type)
        && !Components.isDerived(receiver.type)) {
      Ir asserted = new Ir(Op.ODOTTYPE, type, method.at, receiver);
      FuncRef function = Selectors.boundMethod(asserted, selection, symbol, method.at);
      List<Ir> arguments = new ArrayList<>(List.of(Selectors.unbind(function)));
      arguments.addAll(List.of(call.arguments()));
      function.shapes = Shape.ofAll(function.typeArguments);
      function.wrapper = !function.shapes.isEmpty();
      call.devirtualized =
          new Call(Op.OCALLFUNC, call.type, call.at, function, arguments, Ir.absent(call.at));
    }
  }

  /** Null if several types can be behind the value. */
  private @Nullable Type concreteType(Ir value) {
    if (value.type.underlying() instanceof Unresolved && !(value instanceof Name)) {
      return value.type;
    }
    if (!value.type.isInterface()) {
      return value.type;
    }
    return switch (value.op) {
      case OCONVNOP, OCONVIFACE, MAYBE_CONV -> concreteType(value.operand());
      case ODOTTYPE -> Components.isDerived(value.type) ? null : concreteType(value.operand());
      case OINLCALL, OCALLFUNC, OCALLINTER -> resultType((Call) value, 0);
      case ORESULT -> {
        Constant.Int index = (Constant.Int) ((Literal) value.index()).value;
        yield resultType((Call) value.operand(), index.value().intValue());
      }
      default -> value instanceof Name name ? storedType(name.variable) : null;
    };
  }

  private @Nullable Type resultType(Call call, int index) {
    if (call.inlined != null && index < call.inlinedResults().length) {
      return concreteType(call.inlinedResults()[index]);
    }
    return call.doubt == null ? null : new Unresolved(call.doubt, false);
  }

  @SuppressWarnings("ReferenceEquality")
  private @Nullable Type storedType(Variable variable) {
    if (variable.storage != Variable.Storage.PAUTO || variable.addressTaken) {
      return null;
    }
    Type only = NOTHING;
    for (Ir source : followed.add(variable) ? variable.sources : List.<Ir>of()) {
      Type type = concreteType(source);
      if (type == null) {
        return null;
      } else if (only == NOTHING || type instanceof Unresolved) {
        only = type;
      } else if (type != NOTHING && !(only instanceof Unresolved) && !isSameObject(only, type)) {
        return null;
      }
    }
    return only;
  }

  /** The compiler compares its own type objects, and makes one for each struct type written. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isSameObject(Type a, Type b) {
    return MemberLookup.pointee(a) instanceof Struct struct
        ? struct == MemberLookup.pointee(b)
        : Identity.identical(a, b);
  }
}
