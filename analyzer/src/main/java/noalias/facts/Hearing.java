package noalias.facts;

import java.util.IdentityHashMap;
import noalias.ir.Variable;
import noalias.resolve.Observer;
import noalias.resolve.Symbol;
import noalias.resolve.Typed;
import noalias.syntax.Expr;

/** What lowering a declaration said about its names and expressions. */
final class Hearing implements Observer {
  final IdentityHashMap<Expr.Name, Symbol> symbols = new IdentityHashMap<>();
  final IdentityHashMap<Symbol, Expr.Name> declaredBy = new IdentityHashMap<>();
  final IdentityHashMap<Expr, Typed> values = new IdentityHashMap<>();
  final IdentityHashMap<Expr, Typed> types = new IdentityHashMap<>();

  @Override
  public void declared(Expr.Name name, Symbol symbol) {
    symbols.put(name, symbol);
    declaredBy.put(symbol, name);
    if (symbol instanceof Variable variable) {
      values.put(name, new Typed(variable.type, null));
    }
  }

  @Override
  public void resolved(Expr.Name name, Symbol symbol) {
    symbols.put(name, symbol);
  }

  @Override
  public void typed(Expr expression, Typed typed, boolean isType) {
    (isType ? types : values).put(expression, typed);
  }
}
