package noalias.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names that share a type: struct fields, parameters, results, type parameters or an interface's
 * method. With no names it is an embedded field or element, or an unnamed parameter.
 */
public record Field(
    int start, int end, List<Expr.Name> names, Expr type, Expr.@Nullable Literal tag)
    implements Node {}
