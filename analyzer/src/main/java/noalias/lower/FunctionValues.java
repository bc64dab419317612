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
import noalias.ir.Variable;
import noalias.types.Components;
import noalias.types.Type;
import noalias.types.TypeParam;

/** Methods and generic functions that are used as values. */
final class FunctionValues {
  private FunctionValues() {}

  /** What a method or generic function becomes when it is not called on the spot. */
  static Ir of(Lowering cx, Ir node) {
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
    function.shapes = cx.shapesOf(function.typeArguments);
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
            : MultiValue.unpack(func, call, func.results.size()).hoisted();
    return Ir.statement(Op.ORETURN, call.at, values.toArray(Ir.NONE));
  }
}
