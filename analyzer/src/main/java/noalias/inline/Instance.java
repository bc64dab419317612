package noalias.inline;

import java.util.List;
import java.util.function.Consumer;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Shape;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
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

  final FuncSymbol symbol;
  final Lazy<Body> body;
  volatile @Nullable Cost bounded;
  volatile @Nullable Cost precise;

  Instance(FuncSymbol symbol, List<Shape> shapes) {
    this.symbol = symbol;
    this.body = new Lazy<>(() -> read(symbol, shapes), TOO_COSTLY);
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
