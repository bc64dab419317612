package noalias.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.resolve.Builtin;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;

/** What the shape of a declaration's tree leaves possible for a {@link FilledMap}. */
public final class MapShapes {
  /** The last names of what is given an empty literal, or a {@code make} without a size. */
  private final Set<String> madeEmpty = new HashSet<>(0);

  private final List<Expr> filled = new ArrayList<>(0);

  private MapShapes() {}

  /** What may be such a map, wherever a loop assigns an element of it or a call copies into it. */
  public static List<Expr> filledIn(Decl declaration) {
    MapShapes shapes = new MapShapes();
    shapes.visit(declaration, false);
    return shapes.filled;
  }

  static boolean mayCopyInto(Expr.Call call, Expr map) {
    return call.arguments().size() == 2
        && Nodes.lastName(call.function()).equals("Copy")
        && Nodes.same(call.arguments().get(0).unparen(), map);
  }

  private void visit(Node node, boolean inLoop) {
    if (node instanceof Expr.Name || node instanceof Expr.Literal) {
      return;
    }
    SiteShapes.forEachAssignment(node, this::noteValue);
    List<Expr> targets =
        node instanceof Stmt.Assign assign
            ? assign.targets()
            : node instanceof Stmt.Update update ? List.of(update.target()) : List.of();
    for (Expr target : targets) {
      if (inLoop && target.unparen() instanceof Expr.Index element) {
        noteStore(element.operand());
      }
    }
    if (node instanceof Expr.Call call
        && !call.arguments().isEmpty()
        && mayCopyInto(call, call.arguments().get(0).unparen())) {
      noteStore(call.arguments().get(0));
    }
    Trees.forEachChild(node, child -> visit(child, inLoop || Nodes.loopBody(node) != null));
  }

  private void noteValue(Expr target, Expr value) {
    if (value instanceof Expr.Composite literal
        ? literal.elements().isEmpty()
        : value instanceof Expr.Call call
            && Builtin.MAKE.mayBeCalledBy(call)
            && call.arguments().size() == 1) {
      madeEmpty.add(Nodes.lastName(target));
    }
  }

  private void noteStore(Expr map) {
    if (madeEmpty.contains(Nodes.lastName(map))) {
      filled.add(map.unparen());
    }
  }
}
