package noalias.resolve;

import noalias.syntax.Expr;

/** Hears what names and expressions mean, for those who want more than the verdicts. */
public interface Observer {
  Observer NONE = new Observer() {};

  default void declared(Expr.Name name, Symbol symbol) {}

  default void resolved(Expr.Name name, Symbol symbol) {}

  default void typed(Expr expression, Typed typed, boolean isType) {}
}
