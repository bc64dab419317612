package noalias.lower;

import java.util.List;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.syntax.Node;
import noalias.types.Basic;
import noalias.types.Components;
import noalias.types.Interface;
import noalias.types.Type;

/** The code with which a generic function reads types and methods from its dictionary. */
final class Dictionary {
  private Dictionary() {}

  /** The dictionary passed to an instance. */
  static Ir argument(List<Type> typeArguments, Node at) {
    if (typeArguments.isEmpty()) {
      return Ir.absent(at);
    }
    return Components.anyDerived(typeArguments) ? word(at) : addressOf(symbol(at));
  }

  /** A method of a type parameter. */
  static Ir method(Type signature, Node at) {
    return new Ir(Op.OCONVNOP, signature, at, addressOf(entry(at)));
  }

  /** A type as the operand of {@code new}, or as a case for a value of type {@code subject}. */
  static Ir typeOperand(Type type, Type subject, Node at) {
    if (!needsDictionary(type, subject)) {
      return Ir.leaf(Op.OTYPE, type, at);
    }
    boolean viaItab = hasMethods(subject) && !type.isInterface();
    return new Ir(Op.ODYNAMICTYPE, type, at, viaItab ? word(at) : descriptor(type, at));
  }

  /** {@code operand.(type)}. */
  static Ir assertion(Ir operand, Type type, Node at) {
    Ir target = typeOperand(type, operand.type, at);
    return target.op == Op.OTYPE
        ? new Ir(Op.ODOTTYPE, type, at, operand)
        : new Ir(Op.ODOTTYPE, type, at, operand, descriptor(operand.type, at), target.operand());
  }

  private static boolean needsDictionary(Type type, Type subject) {
    return Components.isDerived(type)
        || (Components.isDerived(subject) && hasMethods(subject) && !type.isInterface());
  }

  private static boolean hasMethods(Type type) {
    return type.underlying() instanceof Interface face && !face.isEmpty();
  }

  private static Ir descriptor(Type type, Node at) {
    return Components.isDerived(type) ? word(at) : addressOf(symbol(at));
  }

  private static Ir word(Node at) {
    return new Ir(Op.OCONVNOP, Basic.UINTPTR, at, entry(at));
  }

  private static Ir entry(Node at) {
    Ir table = new Ir(Op.ODEREF, Basic.UINTPTR, at, symbol(at));
    return new Ir(Op.OINDEX, Basic.UINTPTR, at, table, Literal.integer(0, at));
  }

  private static Ir addressOf(Ir operand) {
    return new Ir(Op.OADDR, Basic.UINTPTR, operand.at, operand);
  }

  private static Ir symbol(Node at) {
    return Ir.leaf(Op.ONAME, Basic.UINTPTR, at);
  }
}
