package noalias.query;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;

/** Whether a function may be on the stack many times at once. What cannot be read may call it. */
public final class Recursion implements CallWalk.Judge {
  /** No function of more nodes than this is within the inlining budget. */
  private static final int MOST_NODES_TO_INLINE = 400;

  private final Place subject;

  private Recursion(Place subject) {
    this.subject = subject;
  }

  /**
   * Of the functions around a node.
   *
   * @param inlined whether those count too that may inline its declaration
   */
  public static boolean isPossible(DeclarationIndex code, Node node, boolean inlined) {
    if (callsItself(new Place(code, code.function(node)))) {
      return true;
    }
    CallTargets targets = new CallTargets(new WorkspaceCode(code));
    List<DeclarationIndex> hosts = new ArrayList<>(List.of(code));
    for (int i = 0; i < hosts.size(); i++) {
      DeclarationIndex host = hosts.get(i);
      boolean mayBeInlined =
          inlined
              && host.root() instanceof Decl.Func
              && (i == 0 || Nodes.all(Node.class, host.root()).size() <= MOST_NODES_TO_INLINE);
      List<Place> callers = mayBeInlined ? targets.referencesTo(host).all() : List.of();
      if (callers == null || callsItself(new Place(host, host.root()))) {
        return true;
      }
      callers.stream()
          .map(Place::code)
          .distinct()
          .filter(caller -> !hosts.contains(caller))
          .toList()
          .forEach(hosts::add);
    }
    return false;
  }

  /** Nothing calls a program's main function, or what initializes a package. */
  private static boolean callsItself(Place function) {
    Stmt.Block body = Nodes.functionBody(function.node());
    boolean isEntry =
        function.node() instanceof Decl.Func declared
            && declared.receiver() == null
            && (declared.name().name().equals("init")
                || (declared.name().name().equals("main")
                    && function.code().facts().file().owner().name().equals("main")));
    return body != null
        && !isEntry
        && !new CallWalk(function.code(), new Recursion(function)).allowsAll(function.code(), body);
  }

  @Override
  public boolean allows(DeclarationIndex code, Node node) {
    return (code != subject.code() || !Nodes.same(node, subject.node()))
        && !(node instanceof Stmt.Range range
            && code.facts().structureOf(range.operand()) instanceof Type.Signature);
  }

  /** A library can call back only through a function or a method that it is given. */
  @Override
  public boolean allowsForeign(DeclarationIndex code, Expr.Call call, String packagePath) {
    return call.arguments().stream()
        .allMatch(
            argument -> {
              Type type = code.facts().typeOf(argument);
              return argument instanceof Expr.FuncLit
                  || type instanceof Basic
                  || (type instanceof Type.Slice slice && slice.element() instanceof Basic);
            });
  }
}
