package noalias.ir;

import noalias.syntax.Node;
import noalias.types.Type;

/** A method of an interface or type parameter, with its receiver. */
public final class AbstractMethod extends Ir {
  public final String name;

  /** The package that names it, which matters if it is not exported. */
  public final String packagePath;

  public AbstractMethod(Ir receiver, String name, String packagePath, Type type, Node at) {
    super(Op.ODOTINTER, type, at, receiver);
    this.name = name;
    this.packagePath = packagePath;
  }
}
