package noalias.query;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.resolve.Builtin;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Trees;

/** Checks every node of the functions that a call may run, and of those that they call in turn. */
public final class CallWalk {
  /** What the code may do. */
  public interface Judge {
    /** Asked of each node, calls included. */
    boolean allows(DeclarationIndex code, Node node);

    /** Asked of a call of the standard library or of a dependency, which is not read. */
    boolean allowsForeign(DeclarationIndex code, Expr.Call call, String packagePath);

    /** Whether a call counts as allowed without a look at what it runs. */
    default boolean skips(DeclarationIndex code, Expr.Call call) {
      return false;
    }
  }

  private static final int MOST_FUNCTIONS = 200;

  private final DeclarationIndex origin;
  private final WorkspaceCode workspace;
  private final CallTargets targets;
  private final Judge judge;
  private final Set<List<Object>> entered = new HashSet<>();

  public CallWalk(DeclarationIndex origin, Judge judge) {
    this.origin = origin;
    this.workspace = new WorkspaceCode(origin);
    this.targets = new CallTargets(workspace);
    this.judge = judge;
  }

  /** Whether the judge allows the node itself and, if it is a call, all that may run. */
  public boolean allows(DeclarationIndex code, Node node) {
    return judge.allows(code, node)
        && (!(node instanceof Expr.Call call) || allowsCallees(code, call));
  }

  /** The same for all nodes under a root. */
  boolean allowsAll(DeclarationIndex code, Node root) {
    boolean[] allowed = {true};
    Trees.walk(root, node -> allowed[0] = allowed[0] && allows(code, node));
    return allowed[0];
  }

  private boolean allowsCallees(DeclarationIndex code, Expr.Call call) {
    Facts facts = code.facts();
    FuncSymbol callee = facts.calleeOf(call);
    if (facts.isType(call.function())
        || facts.symbolOf(call.function()) instanceof Builtin
        || judge.skips(code, call)) {
      return true;
    } else if (callee != null && isForeign(callee.file())) {
      return judge.allowsForeign(code, call, callee.packagePath());
    }
    List<Place> functions = targets.of(code, call);
    return functions != null
        && functions.stream()
            .allMatch(
                function -> {
                  FileScope file = function.code().facts().file();
                  return isForeign(file)
                      ? judge.allowsForeign(code, call, file.owner().path())
                      : !entered.add(function.key())
                          || (entered.size() <= MOST_FUNCTIONS
                              && allowsAll(function.code(), function.node()));
                });
  }

  /** The standard library is one module, but its packages use each other as any other code does. */
  private boolean isForeign(FileScope file) {
    return !workspace.isOwn(file)
        || (file.owner().isStandard()
            && !file.owner().path().equals(origin.facts().file().owner().path()));
  }
}
