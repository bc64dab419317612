package noalias.inline;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Shape;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;
import noalias.syntax.SyntaxException;
import noalias.types.Lazy;
import org.jspecify.annotations.Nullable;

/** A declared function as it is compiled for one list of shapes, with what is known of its cost. */
final class Instance {
  private static final List<String> DIRECTIVES_AGAINST_INLINING =
      List.of(
          "go:noinline",
          "go:cgo_unsafe_args",
          "go:uintptrkeepalive",
          "go:uintptrescapes",
          "go:yeswritebarrierrec");

  /** Its IR if it may be inlinable; otherwise its cost, which is settled. */
  record Body(@Nullable Func func, Cost cost) {}

  private static final Body TOO_COSTLY = new Body(null, Cost.NEVER);

  final Lazy<Body> body;
  final PackageScope compiledIn;
  volatile @Nullable Cost bounded;
  volatile @Nullable Cost precise;

  /** By import path, which the private copies of a package share. */
  private final Map<String, Instance> elsewhere = new ConcurrentHashMap<>(0);

  Instance(FuncSymbol symbol, List<Shape> shapes) {
    this(new Lazy<>(() -> read(symbol, shapes), TOO_COSTLY), symbol.file().owner());
  }

  private Instance(Lazy<Body> body, PackageScope compiledIn) {
    this.body = body;
    this.compiledIn = compiledIn;
  }

  Instance compiledIn(PackageScope user) {
    return elsewhere.computeIfAbsent(user.path(), path -> new Instance(body, user));
  }

  private static Body read(FuncSymbol symbol, List<Shape> shapes) {
    for (String directive : DIRECTIVES_AGAINST_INLINING) {
      if (symbol.hasDirective(directive)) {
        return TOO_COSTLY;
      }
    }
    try {
      if (symbol.declaration().lazyBody() == null) {
        return new Body(null, new Cost(Cost.UNBOUNDED, Cost.UNBOUNDED, false, null));
      }
      return new Body(Lower.callee(symbol, shapes, new Meter(symbol)), Cost.ANY);
    } catch (OverBudget stopped) {
      return TOO_COSTLY;
    } catch (SyntaxException broken) {
      return new Body(null, new Cost(0, Cost.UNBOUNDED, false, symbol.nameInPackage()));
    }
  }

  /** Stops lowering a callee as soon as it is over budget even if every call in it were free. */
  private static final class Meter implements Consumer<Ir> {
    private final CostWalk walk;

    Meter(FuncSymbol symbol) {
      walk = new CostWalk(Cost.BUDGET, symbol.file().owner(), call -> Cost.exactly(0));
    }

    @Override
    public void accept(Ir statement) {
      if (!walk.add(statement)) {
        throw new OverBudget();
      }
    }
  }

  private static final class OverBudget extends RuntimeException {
    private static final long serialVersionUID = 1;

    OverBudget() {
      super(null, null, false, false);
    }
  }
}
