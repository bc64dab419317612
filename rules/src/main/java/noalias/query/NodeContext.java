package noalias.query;

import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** What is around the children of one node. {@link DeclarationIndex} says what each part means. */
record NodeContext(Node parent, @Nullable Node enclosing, Node function, @Nullable LoopNest loops) {
  /** Those of the children of a node that has these. */
  NodeContext inside(Node node) {
    if (node instanceof Expr.FuncLit) {
      return new NodeContext(node, node, node, null);
    } else if (Nodes.loopBody(node) != null) {
      return new NodeContext(node, node, function, new LoopNest((Stmt) node, loops));
    }
    boolean encloses = node instanceof Stmt.Labeled || Nodes.isBreakable(node);
    return new NodeContext(node, encloses ? node : enclosing, function, loops);
  }
}
