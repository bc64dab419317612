package noalias.ir;

import noalias.resolve.Symbol;
import noalias.syntax.Node;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A package-level variable or, with no symbol, the blank identifier. */
public final class Global extends Ir {
  public final Symbol.@Nullable Global symbol;

  public Global(Symbol.Global symbol, Node at) {
    super(Op.ONAME, symbol.type().get(), at, NONE);
    this.symbol = symbol;
  }

  private Global(Node at) {
    super(Op.ONAME, Type.Tuple.VOID, at, NONE);
    this.symbol = null;
  }

  public static Global blank(Node at) {
    return new Global(at);
  }

  public static boolean isBlank(Ir node) {
    return node instanceof Global global && global.symbol == null;
  }
}
