package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.AbstractMethod;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.ir.Shape;
import noalias.ir.Variable;
import noalias.types.Components;
import noalias.types.Inference;
import noalias.types.Substitution;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/** Instantiates generic functions and methods, and makes values of them. */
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
      arguments.set(i, asValue(cx, arguments.get(i)));
    }
  }

  /** Infers the missing type arguments of a function that is assigned to {@code target}. */
  static Ir instantiateFor(Lowering cx, FuncRef function, Type target) {
    Inference inference = new Inference();
    List<Pending> pending = new ArrayList<>();
    inference.assign(enter(function, inference, pending), target);
    pending.get(0).complete(inference.solve());
    return asValue(cx, function);
  }

  /** Completes {@code f[A]} from its constraints alone, where nothing gives it a type. */
  static Ir standingAlone(Lowering cx, Ir value) {
    return value instanceof FuncRef function && function.lacksTypeArguments()
        ? instantiateFor(cx, function, Unresolved.INVALID)
        : value;
  }

  static List<Shape> shapes(Lowering cx, List<Type> typeArguments) {
    List<Shape> shapes = new ArrayList<>(typeArguments.size());
    for (Type argument : typeArguments) {
      shapes.add(cx.shapeOf(argument));
    }
    return shapes;
  }

  /** What a method or generic function becomes when it is not called on the spot. */
  static Ir asValue(Lowering cx, Ir node) {
    if (node instanceof AbstractMethod method) {
      Ir receiver = method.operand();
      return receiver.type instanceof TypeParam
          ? bind(cx, node, Dictionary.method(node.type, node.at), receiver)
          : new Ir(Op.OMETHVALUE, node.type, node.at, receiver);
    }
    if (!(node instanceof FuncRef function)
        || function.typeArguments.isEmpty()
        || function.lacksTypeArguments()) {
      return node;
    }
    function.shapes = shapes(cx, function.typeArguments);
    // A generic method has no wrapper, so its dictionary is always bound by a closure.
    boolean genericMethod = node.op != Op.ONAME && !function.symbol.ownTypeParameters().isEmpty();
    if (!genericMethod && !Components.anyDerived(function.typeArguments)) {
      function.wrapper = true;
      return function;
    }
    Ir dictionary = Dictionary.argument(function.typeArguments, node.at);
    return node.op == Op.OMETHVALUE
        ? bind(cx, function, node.operand(), dictionary)
        : bind(cx, function, dictionary);
  }

  /** A closure that holds what {@code function} needs, and passes its own arguments on. */
  static Ir bind(Lowering cx, Ir function, Ir... bound) {
    Func func = cx.func.newClosure(Func.Kind.GENERIC_VALUE, function.at);
    List<Ir> init = new ArrayList<>();
    List<Ir> held = new ArrayList<>();
    for (Ir value : bound) {
      Variable temporary = cx.temporary(value.type, function.at);
      init.add(temporary.declare(value));
      held.add(temporary.use(function.at));
    }
    Ir target;
    Ir dictionary = Ir.absent(function.at);
    if (function instanceof FuncRef known) {
      dictionary = held.remove(held.size() - 1);
      target = known;
      if (known.op == Op.OMETHVALUE) {
        known.op = Op.OMETHEXPR;
        known.kids = Ir.NONE;
      }
    } else {
      target = held.remove(0);
    }
    Type result = function.type;
    if (function.type instanceof Type.Signature signature) {
      for (Type type : signature.parameters()) {
        Variable parameter = new Variable("", type, Variable.Storage.PPARAM, func, function.at);
        func.parameters.add(parameter);
        held.add(parameter.use(function.at));
      }
      for (Type type : signature.results()) {
        func.results.add(new Variable("", type, Variable.Storage.PPARAMOUT, func, function.at));
      }
      result = signature.result();
    }
    if (function instanceof FuncRef known && known.promotion != null) {
      held.set(0, Selectors.receiver(held.get(0), known.promotion, known.symbol, known.at));
    }
    Ir call = new Call(Op.OCALLFUNC, result, function.at, target, held, dictionary);
    func.body = Ir.list(function.at, List.of(forward(func, call)));
    return new Closure(func, function.type).withInit(init);
  }

  private static Ir forward(Func func, Ir call) {
    if (func.results.isEmpty()) {
      return call;
    }
    List<Ir> values =
        func.results.size() == 1
            ? List.of(call)
            : MultiValue.hoistInto(MultiValue.unpack(func, call, func.results.size()));
    return Ir.statement(Op.ORETURN, call.at, values.toArray(Ir.NONE));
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
