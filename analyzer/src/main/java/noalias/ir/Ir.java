package noalias.ir;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import noalias.syntax.Node;
import noalias.types.Type;

/**
 * A node of the IR. All have one layout, statements to run first and then operands in the order the
 * compiler visits them, so a pass names only the operations it cares about. A pass walks {@code
 * kids} as a whole, and reaches a single operand through its name.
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
    return statement(Op.LIST, at, arrayOf(items));
  }

  /** Left to make the array, the list would call into the JVM. */
  private static Ir[] arrayOf(List<? extends Ir> items) {
    return items.isEmpty() ? NONE : items.toArray(new Ir[items.size()]);
  }

  public static Ir absent(Node at) {
    return leaf(Op.ABSENT, Type.Tuple.VOID, at);
  }

  public final Ir withInit(List<Ir> statements) {
    init = arrayOf(statements);
    return this;
  }

  /** What an operation works on: the x of {@code &x}, {@code x[i]} or {@code append(x, y)}. */
  public final Ir operand() {
    return kids[0];
  }

  public final void setOperand(Ir operand) {
    kids[0] = operand;
  }

  /** The operands after the first: what is appended, or the cases of a switch. */
  public final Ir[] rest() {
    return Arrays.copyOfRange(kids, 1, kids.length);
  }

  /** Of an {@code OINDEX}, {@code OINDEXMAP} or {@code ORESULT}. */
  public final Ir index() {
    return kids[1];
  }

  /** Of an {@code OSLICE}. */
  public final Ir low() {
    return kids[1];
  }

  /** Of an {@code OSLICE}. */
  public final Ir high() {
    return kids[2];
  }

  /** Of an {@code OSLICE}. */
  public final Ir max() {
    return kids[3];
  }

  /** Of an {@code OMAKESLICE}: its capacity, or its length if it has none. */
  public final Ir capacity() {
    return kids[kids.length - 1];
  }

  /** Of an {@code OAS}, {@code OASOP} or {@code OSEND}. */
  public final Ir target() {
    return kids[0];
  }

  /** Of an {@code OAS}, {@code OASOP}, {@code OSEND} or {@code OKEY}. */
  public final Ir value() {
    return kids[1];
  }

  /** Of an {@code OAS2} or {@code OAS2FUNC}. */
  public final Ir[] targets() {
    return kids[0].kids;
  }

  /** Of an {@code OAS2}. */
  public final Ir[] values() {
    return kids[1].kids;
  }

  /** The call or comma-ok expression of an {@code OAS2FUNC}. */
  public final Ir unpacked() {
    return values()[0];
  }

  /** Of an {@code ODCL}. */
  public final Variable declared() {
    return ((Name) kids[0]).variable;
  }

  /** Of an {@code OIF} or {@code OFOR}. */
  public final Ir condition() {
    return kids[0];
  }

  /** Of an {@code OIF}. */
  public final Ir then() {
    return kids[1];
  }

  /** Of an {@code OIF}. */
  public final Ir otherwise() {
    return kids[2];
  }

  /** What an {@code OSWITCH} chooses by: its tag, or the interface of a type switch. */
  public final Ir subject() {
    return isTypeSwitch() ? kids[0].operand() : kids[0];
  }

  final boolean isTypeSwitch() {
    return op == Op.OSWITCH && kids[0].op == Op.OTYPESW;
  }

  /** The variable that an {@code OCASE} of a type switch declares, or else absent. */
  public final Ir binding() {
    return kids[0];
  }

  /** The list of an {@code OCASE}'s values, or of its communication. */
  public final Ir tests() {
    return kids[1];
  }

  /** The list of statements of a loop or an {@code OCASE}. */
  public final Ir body() {
    return kids[kids.length - 1];
  }

  /** Of an {@code OGO} or {@code ODEFER}. */
  public final Call call() {
    return (Call) kids[0];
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
        || (value.op == Op.OINDEX && value.operand().type.structure() instanceof Type.Array)) {
      value = value.operand();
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
