package noalias.resolve;

import java.util.HashMap;
import java.util.Map;
import noalias.syntax.Expr;

/** A few names in front of another scope: type parameters, or {@code iota}. */
final class NestedScope implements LexicalScope {
  private final LexicalScope parent;
  private final Map<String, Symbol> names = new HashMap<>(4);

  NestedScope(LexicalScope parent) {
    this.parent = parent;
  }

  void declare(String name, Symbol symbol) {
    names.put(name, symbol);
  }

  void declare(Expr.Name name, Symbol symbol) {
    declare(name.name(), symbol);
    observer().declared(name, symbol);
  }

  @Override
  public Symbol lookup(String name) {
    Symbol symbol = names.get(name);
    return symbol != null ? symbol : parent.lookup(name);
  }

  @Override
  public FileScope file() {
    return parent.file();
  }

  @Override
  public boolean isLocal() {
    return parent.isLocal();
  }

  @Override
  public boolean isInGenericFunction() {
    return parent.isInGenericFunction();
  }

  @Override
  public Observer observer() {
    return parent.observer();
  }
}
