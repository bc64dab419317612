package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.types.Inference;
import noalias.types.Substitution;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/** Gives generic functions and methods their type arguments, written or inferred. */
final class Generics {
  private Generics() {}

  /** Applies written type arguments, which may be only the first few. */
  static void supply(FuncRef function, List<Type> written) {
    List<TypeParam> own = function.symbol.ownTypeParameters();
    List<Type> all = new ArrayList<>(function.typeArguments);
    all.addAll(written);
    function.typeArguments = all;
    if (!function.lacksTypeArguments()) {
      function.type = new Substitution(own, written).apply(function.type);
    }
  }

  /** Infers the missing type arguments of a callee and of the generic functions passed to it. */
  static void inferForCall(Lowering cx, FuncRef callee, List<Ir> arguments, boolean spread) {
    Inference inference = new Inference();
    List<Pending> pending = new ArrayList<>();
    Type signature = enter(callee, inference, pending);
    for (int i = 0; i < arguments.size() && signature instanceof Type.Signature func; i++) {
      inference.assign(func.parameterFor(i, spread), enter(arguments.get(i), inference, pending));
    }
    Substitution solution = inference.solve();
    for (Pending function : pending) {
      function.complete(solution);
    }
    for (int i = 0; i < arguments.size(); i++) {
      arguments.set(i, FunctionValues.of(cx, arguments.get(i)));
    }
  }

  /** Infers the missing type arguments of a function that is assigned to {@code target}. */
  static Ir instantiateFor(Lowering cx, FuncRef function, Type target) {
    Inference inference = new Inference();
    List<Pending> pending = new ArrayList<>();
    inference.assign(enter(function, inference, pending), target);
    pending.get(0).complete(inference.solve());
    return FunctionValues.of(cx, function);
  }

  /** Completes {@code f[A]} from its constraints alone, where nothing gives it a type. */
  static Ir standingAlone(Lowering cx, Ir value) {
    return value instanceof FuncRef function && function.lacksTypeArguments()
        ? instantiateFor(cx, function, Unresolved.INVALID)
        : value;
  }

  private static Type enter(Ir value, Inference inference, List<Pending> pending) {
    if (!(value instanceof FuncRef function) || !function.lacksTypeArguments()) {
      return value.type;
    }
    List<TypeParam> all = function.symbol.typeParameters();
    Substitution renaming = inference.add(all, function.typeArguments);
    // The receiver's parameters were replaced when the method was selected.
    int receivers = all.size() - function.symbol.ownTypeParameters().size();
    Type renamed =
        new Substitution(
                all.subList(receivers, all.size()),
                renaming.arguments().subList(receivers, all.size()))
            .apply(function.type);
    pending.add(new Pending(function, new ArrayList<>(renaming.arguments()), renamed));
    return renamed;
  }

  /** A function whose type parameters have been renamed to {@code unknowns}. */
  private record Pending(FuncRef function, List<Type> unknowns, Type signature) {
    void complete(Substitution solution) {
      function.typeArguments = solution.apply(unknowns);
      function.type = solution.apply(signature);
    }
  }
}
