package noalias.ir;

import java.util.List;
import java.util.function.IntSupplier;
import noalias.syntax.Node;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A call. Inlining turns it into an {@code OINLCALL} in place. */
public final class Call extends Ir {
  /**
   * What was inlined.
   *
   * @param written the call as it was, from which copies of the enclosing function are made
   * @param cost may need the package's whole call graph, so it is worked out only if asked for
   */
  public record Inlined(Call written, Ir target, String callee, IntSupplier cost, int budget) {}

  /** Whether it is the operand of {@code go} or {@code defer}, and so stays a call. */
  public boolean goDefer;

  /** Whether it calls the iterator of a {@code range} over a function. */
  public boolean iterates;

  public @Nullable Inlined inlined;

  /** The same call with a method in place of the interface's, if the receiver's type is known. */
  public @Nullable Call devirtualized;

  /** What is unresolved, if it cannot be told whether the call is inlined. */
  public @Nullable String doubt;

  public Call(Op op, Type type, Node at, Ir function, List<Ir> arguments, Ir dictionary) {
    super(op, type, at, function, list(at, arguments), dictionary);
  }

  public Ir function() {
    return kids[0];
  }

  /** The receiver, unless it is an interface's, and then the arguments. */
  public Ir[] arguments() {
    return kids[1].kids;
  }

  /** Absent unless the callee is generic. */
  public Ir dictionary() {
    return kids[2];
  }

  /** The statements of an {@code OINLCALL}, whose {@code init} binds the parameters. */
  public Ir inlinedBody() {
    return kids[0];
  }

  /** The variables that hold the results of an {@code OINLCALL}. */
  public Ir[] inlinedResults() {
    return kids[1].kids;
  }

  /** The call as it runs: its devirtualized form, if it has one. */
  public Call direct() {
    return devirtualized != null ? devirtualized : this;
  }

  /** The node as the front end made it, before any inlining. */
  public static Ir written(Ir node) {
    return node instanceof Call call && call.inlined != null ? call.inlined.written() : node;
  }
}
