package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.AbstractMethod;
import noalias.ir.Call;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/** Calls of functions and methods. */
final class Calls {
  private Calls() {}

  static Ir call(Lowering cx, Expr.Call call) {
    if (cx.scope.symbolOf(call.function().unparen()) instanceof Builtin builtin) {
      return Builtins.call(cx, builtin, call);
    }
    Ir function = Expressions.callable(cx, call.function());
    if (function.op == Op.OTYPE && call.arguments().size() == 1) {
      Ir operand = Expressions.value(cx, call.arguments().get(0), function.type);
      return Conversions.explicit(cx, operand, function.type, call);
    }
    boolean generic = function instanceof FuncRef callee && callee.lacksTypeArguments();
    if (cx.purpose == Lowering.Purpose.TYPE
        && !generic
        && function.type.structure() instanceof Type.Signature signature) {
      return finish(cx, function, List.of(), signature.result(), call);
    }
    MultiValue written =
        MultiValue.of(cx, call.arguments(), 0, i -> parameterType(function, i, call));
    if (generic) {
      Generics.inferForCall(cx, (FuncRef) function, written.values(), call.spread());
    }
    if (!(function.type.structure() instanceof Type.Signature signature)) {
      List<Ir> arguments = written.hoisted();
      return finish(cx, function, arguments, Unresolved.from(function.type), call);
    }
    List<Ir> arguments = written.convert(cx, i -> signature.parameterFor(i, call.spread()));
    if (signature.variadic() && !call.spread()) {
      arguments = packVariadic(arguments, signature, call);
    }
    return finish(cx, function, arguments, signature.result(), call);
  }

  private static Type parameterType(Ir function, int index, Expr.Call call) {
    return function.type.structure() instanceof Type.Signature signature
        ? signature.parameterFor(index, call.spread())
        : Unresolved.from(function.type);
  }

  /** Adds the receiver and the dictionary. */
  static Call finish(Lowering cx, Ir function, List<Ir> written, Type type, Node at) {
    List<Ir> arguments = new ArrayList<>(written.size() + 1);
    Ir callee = function;
    Ir dictionary = Ir.absent(at);
    Op op = Op.OCALLFUNC;
    if (function instanceof FuncRef declared && function.op == Op.OMETHEXPR) {
      callee = FunctionValues.of(cx, declared);
    } else if (function instanceof FuncRef declared) {
      if (declared.op == Op.OMETHVALUE) {
        arguments.add(Selectors.unbind(declared));
      }
      declared.shapes = cx.shapesOf(declared.typeArguments);
      dictionary = Dictionary.argument(declared.typeArguments, at);
    } else if (function instanceof AbstractMethod && function.operand().type instanceof TypeParam) {
      arguments.add(function.operand());
      callee = Dictionary.method(function.type, function.at);
    } else if (function instanceof AbstractMethod) {
      op = Op.OCALLINTER;
    }
    arguments.addAll(written);
    Call call = new Call(op, type, at, callee, arguments, dictionary);
    Ir holder = callee.op == Op.ODOTINTER ? callee : call;
    Ir called = holder.operand();
    if (called.op != Op.UNKNOWN && callsOrReceives(called, false)) {
      // What is called is worked out before the arguments are.
      Variable temporary = cx.temporary(called.type, called.at);
      call.withInit(List.of(temporary.declare(called)));
      holder.setOperand(temporary.use(called.at));
    }
    return call;
  }

  /** {@code allocations} says whether {@code make} and {@code new} count as calls. */
  static boolean callsOrReceives(Ir code, boolean allocations) {
    boolean found =
        switch (code.op) {
          case OCALLFUNC, OCALLINTER, ORECV, OAPPEND, OLEN, OCAP, OCOPY, ORECOVER, OUNSAFE -> true;
          case OMAKESLICE, OBUILTIN -> allocations;
          default -> false;
        };
    for (int i = 0; i < code.kids.length && !found; i++) {
      found = callsOrReceives(code.kids[i], allocations);
    }
    return found;
  }

  private static List<Ir> packVariadic(List<Ir> arguments, Type.Signature signature, Node at) {
    int last = signature.parameters().size() - 1;
    int fixed = Math.min(last, arguments.size());
    Type type = signature.parameters().get(last);
    Ir[] rest = arguments.subList(fixed, arguments.size()).toArray(Ir.NONE);
    List<Ir> packed = new ArrayList<>(arguments.subList(0, fixed));
    packed.add(new Ir(rest.length == 0 ? Op.ONIL : Op.OSLICELIT, type, at, rest));
    return packed;
  }
}
