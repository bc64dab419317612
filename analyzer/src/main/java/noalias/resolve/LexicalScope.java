package noalias.resolve;

import java.util.function.Supplier;
import noalias.syntax.Expr;
import noalias.types.Lazy;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The names visible at some place in a file. */
public interface LexicalScope {
  /** Never null: an undeclared name is {@link Symbol.Missing}. */
  Symbol lookup(String name);

  FileScope file();

  /** Whether its names change as a body is walked, so that nothing in it may be put off. */
  boolean isLocal();

  /** Whether it is inside a function that has type parameters. */
  boolean isInGenericFunction();

  Observer observer();

  /** What a name or a qualified name denotes. Null for any other expression. */
  default @Nullable Symbol symbolOf(Expr expression) {
    if (expression instanceof Expr.Name name) {
      Symbol symbol = lookup(name.name());
      observer().resolved(name, symbol);
      return symbol;
    }
    if (expression instanceof Expr.Selector selector
        && selector.operand() instanceof Expr.Name qualifier) {
      Symbol owner = symbolOf(qualifier);
      String member = selector.member().name();
      if (owner instanceof Symbol.Missing) {
        return new Symbol.Missing(qualifier.name() + "." + member);
      }
      if (owner instanceof Symbol.Imported imported) {
        Symbol symbol = FileScope.memberOf(imported, member);
        observer().resolved(selector.member(), symbol);
        return symbol;
      }
    }
    return null;
  }

  /** Puts off resolving a type, if this scope will still mean the same then. */
  default Lazy<Type> later(Supplier<Type> type) {
    return isLocal() ? Lazy.of(type.get()) : Lazy.type(type);
  }
}
