package noalias.resolve;

import noalias.syntax.Expr;

/** Types the expressions that declarations hold: initializers, constants and array lengths. */
public interface Evaluator {
  /** With {@code results} of two or more, the type is a tuple. */
  Typed evaluate(Expr expression, LexicalScope scope, int results);
}
