package noalias.remedy;

import noalias.join.Body;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A place where a variable or field is declared or assigned.
 *
 * @param value what it is given there, if it is given a value of its own
 */
record Giving(Body body, Expr expression, @Nullable Expr value) {}
