package noalias.site.facts;

import java.util.IdentityHashMap;
import noalias.ir.Variable;
import noalias.resolve.Observer;
import noalias.resolve.Symbol;
import noalias.resolve.Typed;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.NodeMap;

/** What lowering a declaration said about its names and expressions. */
final class TypeInfo implements Observer {
  final NodeMap<Symbol> symbols;
  final IdentityHashMap<Symbol, Expr.Name> declaredBy = new IdentityHashMap<>();
  final NodeMap<Typed> values;
  final NodeMap<Typed> types;

  TypeInfo(Decl declaration) {
    symbols = new NodeMap<>(declaration);
    values = new NodeMap<>(declaration);
    types = new NodeMap<>(declaration, 8);
  }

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
