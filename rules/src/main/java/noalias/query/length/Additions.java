package noalias.query.length;

import java.util.List;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;

/**
 * What some statements of one block add to a slice or a map.
 *
 * @param container the slice or the map
 * @param nodes the appends, assigned map elements and calls of {@code maps.Copy}, in source order
 * @param startsHere whether the function gives the container its first value
 */
record Additions(
    DeclarationIndex code,
    Expr container,
    List<Stmt> statements,
    List<? extends Expr> nodes,
    boolean startsHere) {

  Stmt home() {
    return statements.get(0);
  }

  int end() {
    return Nodes.last(statements).end();
  }

  /** Whether all of them are in one innermost loop. */
  boolean areInOneLoop() {
    Stmt first = code.loop(nodes.get(0));
    return first != null
        && first.start() >= home().start()
        && nodes.stream().allMatch(node -> Nodes.same(code.loop(node), first));
  }
}
