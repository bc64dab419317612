package noalias.ir;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import noalias.resolve.FuncSymbol;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A function as the compiler has it: declared, or the code of a closure. */
public final class Func {
  public enum Kind {
    DECLARED("function"),
    /** The package's initialization of some variables. */
    INITIALIZER("initializer"),
    LITERAL("function literal"),
    RANGE_BODY("range over function"),
    DEFER_WRAPPER("defer"),
    GO_WRAPPER("go"),
    /** Binds a dictionary to a generic function or method that is used as a value. */
    GENERIC_VALUE("generic function value");

    private final String description;

    Kind(String description) {
      this.description = description;
    }

    public String description() {
      return description;
    }
  }

  public final Kind kind;
  public final Node at;
  public final @Nullable Func parent;

  /** The declared function that it is, or is written in. */
  public final @Nullable FuncSymbol symbol;

  /** Whether inlining made it, as a copy of a closure in the callee. */
  public final boolean isCopy;

  /** The receiver first. */
  public final List<Variable> parameters = new ArrayList<>();

  public final List<Variable> results = new ArrayList<>();

  /** The variables of enclosing functions that it, or a closure in it, mentions. */
  public final Set<Variable> captured = new LinkedHashSet<>();

  public Ir body;

  public Func(
      Kind kind, Node at, @Nullable Func parent, @Nullable FuncSymbol symbol, boolean isCopy) {
    this.kind = kind;
    this.at = at;
    this.parent = parent;
    this.symbol = symbol;
    this.isCopy = isCopy;
    this.body = Ir.list(at, List.of());
  }

  public Func newClosure(Kind closureKind, Node where) {
    return new Func(closureKind, where, this, symbol, false);
  }

  /** Whether it needs its parent's frame. In a generic function it always takes the dictionary. */
  public boolean capturesAnything() {
    return !captured.isEmpty()
        || (kind == Kind.LITERAL && symbol != null && !symbol.typeParameters().isEmpty());
  }

  /** This function and every closure that it still makes, parents first. */
  public List<Func> withClosures() {
    List<Func> all = new ArrayList<>();
    addWithClosures(all);
    return all;
  }

  private void addWithClosures(List<Func> all) {
    all.add(this);
    body.visit(
        node -> {
          if (node instanceof Closure closure) {
            closure.func.addWithClosures(all);
          }
        });
  }
}
