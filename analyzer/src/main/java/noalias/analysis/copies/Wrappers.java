package noalias.analysis.copies;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Call;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.ir.Shape;
import noalias.resolve.FuncSymbol;
import noalias.syntax.Node;
import noalias.types.Basic;
import noalias.types.Type;

/** The functions that the compiler makes up to pass a call on, and inlines the callee into. */
final class Wrappers {
  private Wrappers() {}

  /** Whether the value is a wrapper's: one that binds a receiver or a dictionary. */
  static boolean isWrapped(FuncRef value) {
    return value.op == Op.OMETHVALUE || value.wrapper;
  }

  /** A method of {@code T} gets one for {@code *T}, which is also what interfaces call. */
  static boolean hasPointerWrapper(FuncSymbol function) {
    return function.outline().receiverType() != null
        && !function.hasPointerReceiver()
        && function.typeParameters().isEmpty();
  }

  /** A function that only calls {@code callee}, at {@code at}, with arguments of unknown value. */
  static Func around(FuncSymbol callee, List<Type> typeArguments, Node at) {
    Func wrapper = Func.declared(callee);
    if (callee.signature() instanceof Type.Signature signature) {
      List<Ir> arguments = new ArrayList<>();
      if (callee.outline().receiverType() != null) {
        arguments.add(Ir.leaf(Op.OBUILTIN, Basic.UINTPTR, at));
      }
      signature.parameters().forEach(type -> arguments.add(Ir.leaf(Op.OBUILTIN, type, at)));
      FuncRef target = new FuncRef(Op.ONAME, callee, typeArguments, signature, at);
      target.shapes = Shape.ofAll(typeArguments);
      Ir call = new Call(Op.OCALLFUNC, signature.result(), at, target, arguments, Ir.absent(at));
      wrapper.body = Ir.list(at, List.of(call));
    }
    return wrapper;
  }
}
