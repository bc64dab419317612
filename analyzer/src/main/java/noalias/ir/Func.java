package noalias.ir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A function as the compiler has it: declared, or the code of a closure. */
public final class Func {
  public enum Kind {
    DECLARED,
    /** The package's initialization of some variables. */
    INITIALIZER,
    LITERAL,
    RANGE_BODY,
    DEFER_WRAPPER,
    GO_WRAPPER,
    /** Binds a dictionary to a generic function or method that is used as a value. */
    GENERIC_VALUE
  }

  public final Kind kind;
  public final Node at;

  /** The package that it is written in. */
  public final PackageScope owner;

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

  /** The closures that it has ever made, those that were then inlined or removed included. */
  public final List<Func> closures = new ArrayList<>(0);

  public Ir body;

  private Func(
      Kind kind,
      Node at,
      PackageScope owner,
      @Nullable Func parent,
      @Nullable FuncSymbol symbol,
      boolean isCopy) {
    this.kind = kind;
    this.at = at;
    this.owner = owner;
    this.parent = parent;
    this.symbol = symbol;
    this.isCopy = isCopy;
    this.body = Ir.list(at, List.of());
  }

  public static Func declared(FuncSymbol symbol) {
    return new Func(
        Kind.DECLARED, symbol.declaration(), symbol.file().owner(), null, symbol, false);
  }

  public static Func initializer(Node at, PackageScope owner) {
    return new Func(Kind.INITIALIZER, at, owner, null, null, false);
  }

  public Func newClosure(Kind closureKind, Node where) {
    return new Func(closureKind, where, owner, this, symbol, false);
  }

  /** An empty copy of this closure, which inlining places in {@code newParent}. */
  public Func copyInto(Func newParent) {
    return new Func(kind, at, owner, newParent, symbol, true);
  }

  /** Whether it needs its parent's frame. In a generic function it always takes the dictionary. */
  public boolean capturesAnything() {
    return !captured.isEmpty()
        || (kind == Kind.LITERAL && symbol != null && !symbol.typeParameters().isEmpty());
  }

  /** The labels in its own body that a later goto jumps back to. */
  public Set<Ir> loopingLabels() {
    Set<Ir> looping = new HashSet<>();
    Map<String, Ir> passed = new HashMap<>();
    body.visit(
        node -> {
          if (node instanceof Jump jump && jump.op == Op.OLABEL) {
            passed.put(jump.label, jump);
          } else if (node instanceof Jump jump
              && jump.op == Op.OGOTO
              && passed.containsKey(jump.label)) {
            looping.add(passed.get(jump.label));
          }
        });
    return looping;
  }

  /** This function and every closure that it still makes, parents first. */
  public List<Func> withClosures() {
    List<Func> all = new ArrayList<>();
    addWithClosures(all);
    return all;
  }

  private void addWithClosures(List<Func> all) {
    all.add(this);
    if (closures.isEmpty()) {
      return;
    }
    body.visit(
        node -> {
          if (node instanceof Closure closure) {
            closure.func.addWithClosures(all);
          }
        });
  }
}
