package noalias.inline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import noalias.ir.AbstractMethod;
import noalias.ir.Call;
import noalias.ir.Closure;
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
import noalias.types.Interface;
import noalias.types.Member;
import noalias.types.MemberLookup;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.Unresolved;

/** Turns a call of an interface's method into a direct one, if only one type can be behind it. */
final class Devirtualizer {
  /** Stands for a variable that is only ever nil, or is being followed already. */
  private static final Type NOTHING = new Type.Tuple(List.of());

  /** Stands for a value that several types can be behind. */
  private static final Type SEVERAL = new Type.Tuple(List.of());

  /** What each variable holds, so that a long chain of them is followed once. */
  private final Map<Variable, Type> known = new HashMap<>();

  /** The same for the present question. Within a cycle it may lack what the cycle's start holds. */
  private Map<Variable, Type> followed = new HashMap<>();

  /** By interface and then type, since each call of each method asks. */
  private final IdentityHashMap<Type, IdentityHashMap<Type, Boolean>> ruledOut =
      new IdentityHashMap<>(2);

  private boolean metTwice;

  /** Inlining a call can change what the variables hold. */
  void inlined(Call call, Ir target) {
    boolean reveals = target instanceof Closure;
    for (Ir result : call.inlinedResults()) {
      reveals |= result.type.isInterface();
    }
    if (reveals) {
      known.clear();
    }
  }

  /** Sets the call's {@code devirtualized} or its {@code doubt}, or neither. */
  @SuppressWarnings("ReferenceEquality")
  void attempt(Call call) {
    AbstractMethod method = (AbstractMethod) call.function();
    Ir receiver = method.operand();
    Type type = typeBehind(receiver);
    if (type == SEVERAL || type == NOTHING) {
      return;
    }
    MemberLookup selection = MemberLookup.find(type, method.name, method.packagePath);
    if (selection.type() instanceof Unresolved unresolved) {
      call.doubt = unresolved.what().equals(method.name) ? null : unresolved.what();
    } else if (selection.method() instanceof FuncSymbol symbol
        && !Components.isDerived(type)
        && !Components.isDerived(receiver.type)
        && !isRuledOut(type, receiver.type)) {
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

  private boolean isRuledOut(Type type, Type wanted) {
    return ruledOut
        .computeIfAbsent(wanted, unused -> new IdentityHashMap<>(2))
        .computeIfAbsent(type, unused -> lacksAMethod(type, wanted));
  }

  /** An assertion to an interface that the type does not implement never succeeds. */
  private static boolean lacksAMethod(Type type, Type wanted) {
    if (!(wanted.underlying() instanceof Interface face)) {
      return false;
    }
    for (Member method : face.typeSet().methods().values()) {
      MemberLookup found = MemberLookup.find(type, method.name(), method.packagePath());
      boolean indirect = type instanceof Type.Pointer;
      for (MemberLookup.Step step : found.path()) {
        indirect |= step.field().type() instanceof Type.Pointer;
      }
      boolean mayMatch =
          found.type() instanceof Unresolved unresolved
              ? !unresolved.what().equals(method.name())
              : Identity.identical(found.type(), method.type())
                  || Identity.doubt(found.type(), method.type()) != null;
      if (!mayMatch
          || found.kind() == MemberLookup.Kind.FIELD
          || (found.method() != null && found.method().hasPointerReceiver() && !indirect)) {
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("ReferenceEquality")
  private Type typeBehind(Ir receiver) {
    followed = new HashMap<>();
    metTwice = false;
    Type type = concreteType(receiver);
    followed.forEach(
        (variable, held) -> {
          if (!metTwice || held == type) {
            known.put(variable, held);
          }
        });
    return type;
  }

  private Type concreteType(Ir value) {
    if (value.type.underlying() instanceof Unresolved && !(value instanceof Name)) {
      return value.type;
    }
    if (!value.type.isInterface()) {
      return value.type;
    }
    return switch (value.op) {
      case OCONVNOP, OCONVIFACE, MAYBE_CONV -> concreteType(value.operand());
      case ODOTTYPE -> Components.isDerived(value.type) ? SEVERAL : concreteType(value.operand());
      case OINLCALL, OCALLFUNC, OCALLINTER -> resultType((Call) value, 0);
      case ORESULT -> {
        Constant.Int index = (Constant.Int) ((Literal) value.index()).value;
        yield resultType((Call) value.operand(), index.value().intValue());
      }
      default -> value instanceof Name name ? storedType(name.variable) : SEVERAL;
    };
  }

  private Type resultType(Call call, int index) {
    if (call.inlined != null && index < call.inlinedResults().length) {
      return concreteType(call.inlinedResults()[index]);
    }
    return call.doubt == null ? SEVERAL : new Unresolved(call.doubt, false);
  }

  @SuppressWarnings("ReferenceEquality")
  private Type storedType(Variable variable) {
    if (variable.storage != Variable.Storage.PAUTO || variable.addressTaken) {
      return SEVERAL;
    }
    Type only = known.get(variable);
    if (only != null) {
      return only;
    } else if (followed.putIfAbsent(variable, NOTHING) != null) {
      metTwice = true;
      return NOTHING;
    }
    only = NOTHING;
    for (int i = 0; i < variable.sources.size() && only != SEVERAL; i++) {
      Type type = concreteType(variable.sources.get(i));
      if (only == NOTHING || type == SEVERAL || type instanceof Unresolved) {
        only = type;
      } else if (type != NOTHING && !(only instanceof Unresolved) && !isSameObject(only, type)) {
        only = SEVERAL;
      }
    }
    followed.put(variable, only);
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
