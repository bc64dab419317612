package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.AbstractMethod;
import noalias.ir.Dot;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.resolve.FuncSymbol;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Components;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Type;
import noalias.types.TypeParam;

/** Fields and methods, with the embedded fields, addresses and indirections that they imply. */
public final class Selectors {
  /** A longer path is one node, so that the IR stays in proportion to the source. */
  private static final int LONGEST_SPELLED_PATH = 32;

  private Selectors() {}

  static Ir select(Lowering cx, Expr.Selector selector) {
    Ir operand = Expressions.value(cx, selector.operand());
    String name = selector.member().name();
    MemberLookup selection = MemberLookup.find(operand.type, name, cx.packagePath());
    if (selection.kind() == MemberLookup.Kind.UNRESOLVED) {
      return new Ir(Op.UNKNOWN, selection.type(), selector, operand);
    }
    if (operand.op == Op.OTYPE) {
      return methodExpression(cx, operand, selection, selector);
    }
    if (selection.method() instanceof FuncSymbol method) {
      return boundMethod(operand, selection, method, selector);
    }
    Ir selected = follow(operand, selection, selector);
    return selection.kind() == MemberLookup.Kind.FIELD
        ? selected
        : new AbstractMethod(selected, name, cx.packagePath(), selection.type(), selector);
  }

  /** An {@code OMETHVALUE} whose operand is the receiver that the method is declared with. */
  public static FuncRef boundMethod(
      Ir operand, MemberLookup selection, FuncSymbol method, Node at) {
    Ir receiver = receiver(operand, selection, method, at);
    return new FuncRef(
        Op.OMETHVALUE, method, typeArguments(receiver.type), selection.type(), at, receiver);
  }

  static Ir receiver(Ir operand, MemberLookup selection, FuncSymbol method, Node at) {
    Ir receiver = follow(operand, selection, at);
    if (receiver.type.underlying() instanceof Type.Pointer pointer) {
      if (!method.hasPointerReceiver()) {
        receiver = new Ir(Op.ODEREF, pointer.element(), at, receiver);
      }
    } else if (method.hasPointerReceiver()) {
      receiver = new Ir(Op.OADDR, new Type.Pointer(receiver.type), at, receiver);
    }
    return receiver;
  }

  /** Turns a bound method into the function that is called, and gives its receiver. */
  public static Ir unbind(FuncRef method) {
    Ir receiver = method.operand();
    method.op = Op.OMETHEXPR;
    method.kids = new Ir[] {Ir.leaf(Op.OTYPE, receiver.type, method.at)};
    return receiver;
  }

  private static Ir follow(Ir operand, MemberLookup selection, Node at) {
    if (selection.path().size() > LONGEST_SPELLED_PATH) {
      return new Dot(operand, selection.path(), at);
    }
    Ir value = operand;
    for (MemberLookup.Step step : selection.path()) {
      value = new Dot(value, List.of(step), at);
    }
    return value;
  }

  private static List<Type> typeArguments(Type receiver) {
    return MemberLookup.pointee(receiver) instanceof Named named ? named.arguments() : List.of();
  }

  /**
   * {@code T.M}. Where {@code T} is not the method's very receiver, it names a wrapper that is
   * never inlined, unless a closure must bind a dictionary anyway.
   */
  private static Ir methodExpression(Lowering cx, Ir receiver, MemberLookup selection, Node at) {
    if (!(selection.type() instanceof Type.Signature signature)) {
      return Expressions.unknown(selection.type(), at, receiver);
    }
    List<Type> parameters = new ArrayList<>(List.of(receiver.type));
    parameters.addAll(signature.parameters());
    Type type = new Type.Signature(parameters, signature.results(), signature.variadic());
    if (selection.method() instanceof FuncSymbol method) {
      boolean own =
          selection.path().isEmpty()
              && method.hasPointerReceiver() == receiver.type instanceof Type.Pointer;
      List<Type> arguments = typeArguments(receiver(receiver, selection, method, at).type);
      if (own || !method.ownTypeParameters().isEmpty() || Components.anyDerived(arguments)) {
        FuncRef function = new FuncRef(Op.OMETHEXPR, method, arguments, type, at, receiver);
        function.promotion = own ? null : selection;
        return function;
      }
    }
    if (receiver.type instanceof TypeParam) {
      return Dictionary.method(type, at);
    }
    Ir expression = new Ir(Op.OMETHEXPR, type, at, receiver);
    return Components.isDerived(receiver.type) && !receiver.type.isInterface()
        ? FunctionValues.bind(cx, expression, Dictionary.argument(List.of(receiver.type), at))
        : expression;
  }
}
