package noalias.site.facts;

import noalias.syntax.Expr;
import noalias.syntax.Node;

/**
 * One mention of a variable.
 *
 * @param user the expression or statement that gives it its role
 * @param function the innermost function literal around it, or else the declaration
 */
public record Occurrence(Expr.Name name, Role role, Node user, Node function) implements Node {
  @Override
  public int start() {
    return name.start();
  }

  @Override
  public int end() {
    return name.end();
  }
}
