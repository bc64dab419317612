package noalias.ir;

import java.util.List;
import java.util.function.Consumer;
import noalias.syntax.Node;
import noalias.types.Type;

/**
 * A node of the IR. All have one layout, statements to run first and then operands in the order the
 * compiler visits them, so a pass names only the operations it cares about.
 */
public class Ir implements Cloneable {
  public static final Ir[] NONE = {};

  public Op op;
  public Type type;

  /** The source that it came from. */
  public final Node at;

  public Ir[] init = NONE;
  public Ir[] kids;

  /** Whether the compiler put it there unasked. */
  public boolean implicit;

  public Ir(Op op, Type type, Node at, Ir... kids) {
    this.op = op;
    this.type = type;
    this.at = at;
    this.kids = kids;
  }

  public static Ir leaf(Op op, Type type, Node at) {
    return new Ir(op, type, at, NONE);
  }

  public static Ir statement(Op op, Node at, Ir... kids) {
    return new Ir(op, Type.Tuple.VOID, at, kids);
  }

  public static Ir list(Node at, List<? extends Ir> items) {
    return statement(Op.LIST, at, items.toArray(NONE));
  }

  public static Ir absent(Node at) {
    return leaf(Op.ABSENT, Type.Tuple.VOID, at);
  }

  public final Ir withInit(List<Ir> statements) {
    init = statements.toArray(NONE);
    return this;
  }

  /** Visits this node and all below it, parents first. Closures' bodies are not below them. */
  public final void visit(Consumer<Ir> visitor) {
    visitor.accept(this);
    for (Ir statement : init) {
      statement.visit(visitor);
    }
    for (Ir kid : kids) {
      kid.visit(visitor);
    }
  }

  /** The variable or value that this is a part of: {@code x} in {@code x.f[i]}, for an array. */
  public final Ir outerValue() {
    Ir value = this;
    while (value.op == Op.ODOT
        || value.op == Op.OCONVNOP
        || (value.op == Op.OINDEX && value.kids[0].type.structure() instanceof Type.Array)) {
      value = value.kids[0];
    }
    return value;
  }

  /** A copy that shares its operands. */
  @Override
  public final Ir clone() {
    try {
      return (Ir) super.clone();
    } catch (CloneNotSupportedException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
