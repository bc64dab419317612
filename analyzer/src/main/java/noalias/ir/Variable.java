package noalias.ir;

import java.util.ArrayList;
import java.util.List;
import noalias.resolve.Symbol;
import noalias.syntax.Node;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A local variable, parameter or result. {@link Uses} fills in what is done with it. */
public final class Variable implements Symbol {
  /** The compiler's storage classes. */
  public enum Storage {
    PAUTO,
    PPARAM,
    PPARAMOUT
  }

  /** Empty for a temporary, and for an unnamed or blank parameter or result. */
  public String name;

  public final Type type;
  public final Storage storage;
  public final Func owner;
  public final Node at;

  public boolean addressTaken;
  public boolean reassigned;

  /** Whether an operation works on it, not just passes it on, so no inlining can make it dead. */
  public boolean operatedOn;

  /** The value that its declaration gives it. */
  public @Nullable Ir initialValue;

  /** For an interface or a function, everything assigned to it. */
  public final List<Ir> sources;

  public Variable(String name, Type type, Storage storage, Func owner, Node at) {
    this.name = name;
    this.type = type;
    this.storage = storage;
    this.owner = owner;
    this.at = at;
    this.sources = new ArrayList<>(0);
  }

  public static Variable temporary(Type type, Func owner, Node at) {
    return new Variable("", type, Storage.PAUTO, owner, at);
  }

  public Name use(Node where) {
    return new Name(this, where, false);
  }

  /** The target of the assignment that declares it. */
  public Name definition() {
    return new Name(this, at, true);
  }

  public Ir declaration() {
    return Ir.statement(Op.ODCL, at, use(at));
  }

  /** {@code var v = value}, or {@code var v T} if the value is absent. */
  public Ir declare(Ir value) {
    Name target = value.op == Op.ABSENT ? use(at) : definition();
    return Ir.statement(Op.OAS, at, target, value).withInit(List.of(declaration()));
  }
}
