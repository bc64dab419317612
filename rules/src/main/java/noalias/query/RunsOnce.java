package noalias.query;

import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;

/** Code that a program runs once: {@code init}, {@code main} and a package's initializers. */
public final class RunsOnce {
  private RunsOnce() {}

  /** Whether the node is in such code, and in no loop or callback of it. */
  public static boolean holdsFor(DeclarationIndex code, Node node) {
    if (AppendedSlice.outermostLoop(code, node, -1) != null) {
      return false;
    }
    Node function = code.function(node);
    if (function instanceof Expr.FuncLit literal) {
      return code.user(literal) instanceof Expr.Call call
          && (Nodes.same(call.function().unparen(), literal)
              ? holdsFor(code, call)
              : code.root() instanceof Decl.Group && isOnce(code, call) && holdsFor(code, call));
    }
    return !(function instanceof Decl.Func declared) || isEntryPoint(code, declared);
  }

  private static boolean isOnce(DeclarationIndex code, Expr.Call call) {
    Callee callee = Callee.of(code.facts(), call);
    return callee != null && callee.qualifiedName().startsWith("sync.Once");
  }

  private static boolean isEntryPoint(DeclarationIndex code, Decl.Func function) {
    String name = function.name().name();
    return function.receiver() == null
        && (name.equals("init")
            || (name.equals("main") && code.facts().file().owner().name().equals("main")));
  }
}
