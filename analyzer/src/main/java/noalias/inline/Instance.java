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
import noalias.types.Type;
import noalias.types.TypeNames;
import noalias.types.Vectors;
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

  /**
   * Its IR if it may be inlinable; otherwise its cost, which is settled.
   *
   * @param credit the number of budgets that it gets
   */
  record Body(@Nullable Func func, Cost cost, int credit) {}

  private static final Body TOO_COSTLY = new Body(null, Cost.NEVER, 1);

  final FuncSymbol symbol;
  final PackageScope compiledIn;
  volatile @Nullable Cost bounded;
  volatile @Nullable Cost precise;

  private volatile Lazy<Body> body;

  /** By import path, which the private copies of a package share. */
  private final Map<String, Instance> elsewhere = new ConcurrentHashMap<>(0);

  Instance(FuncSymbol symbol, List<Shape> shapes) {
    this(symbol, new Lazy<>(() -> read(symbol, shapes), TOO_COSTLY), symbol.file().owner());
  }

  private Instance(FuncSymbol symbol, Lazy<Body> body, PackageScope compiledIn) {
    this.symbol = symbol;
    this.body = body;
    this.compiledIn = compiledIn;
  }

  Instance compiledIn(PackageScope user) {
    return elsewhere.computeIfAbsent(user.path(), path -> new Instance(symbol, body, user));
  }

  Body body() {
    return body.get();
  }

  /** Lets go of the IR of one that is over budget, which no caller will copy. */
  void dropBody() {
    body = Lazy.of(new Body(null, Cost.NEVER, body().credit()));
  }

  /** The most that it may cost. */
  int budget() {
    return Budgets.of(symbol, body().credit());
  }

  private static Body read(FuncSymbol symbol, List<Shape> shapes) {
    for (String directive : DIRECTIVES_AGAINST_INLINING) {
      if (symbol.hasDirective(directive)) {
        return TOO_COSTLY;
      }
    }
    try {
      for (Type type : Budgets.typesOf(symbol)) {
        if (Vectors.isPortable(type)) {
          String doubt = TypeNames.of(type, symbol.packagePath());
          return new Body(null, new Cost(0, Cost.UNBOUNDED, false, doubt), 1);
        }
      }
      if (symbol.declaration().lazyBody() == null) {
        return new Body(null, new Cost(Cost.UNBOUNDED, Cost.UNBOUNDED, false, null), 1);
      }
      int credit = Budgets.creditOf(symbol, shapes);
      return new Body(Lower.callee(symbol, shapes, new Meter(symbol, credit)), Cost.ANY, credit);
    } catch (OverBudget stopped) {
      symbol.declaration().releaseBody();
      return TOO_COSTLY;
    } catch (SyntaxException broken) {
      return new Body(null, new Cost(0, Cost.UNBOUNDED, false, symbol.nameInPackage()), 1);
    }
  }

  /** Stops lowering a callee as soon as it is over budget even if every call in it were free. */
  private static final class Meter implements Consumer<Ir> {
    private final CostWalk walk;

    Meter(FuncSymbol symbol, int credit) {
      walk =
          new CostWalk(Budgets.of(symbol, credit), symbol.file().owner(), call -> Cost.exactly(0));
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
