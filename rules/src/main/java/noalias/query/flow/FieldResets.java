package noalias.query.flow;

import noalias.query.CallWalk;
import noalias.query.DeclarationIndex;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;

/** Finds a callee that starts a field anew, as one that flushes a queue does. */
public final class FieldResets implements CallWalk.Judge {
  private final SliceHolder field;
  private boolean found;

  private FieldResets(SliceHolder field) {
    this.field = field;
  }

  /** Whether a call in the loop is seen to assign the field something other than an append. */
  public static boolean occurIn(DeclarationIndex code, Stmt loop, Expr slice) {
    if (!(SliceHolder.of(code, slice) instanceof SliceHolder.StructField field)) {
      return false;
    }
    FieldResets search = new FieldResets(field);
    CallWalk walk = new CallWalk(code, search);
    for (Expr.Call call : code.own(Expr.Call.class, loop)) {
      if (!search.found && code.affords(1)) {
        walk.allows(code, call);
      }
    }
    return search.found;
  }

  @Override
  public boolean allows(DeclarationIndex code, Node node) {
    found |=
        node instanceof Expr.Selector target
            && code.facts().roleOf(target) == Role.ASSIGNED
            && field.holds(code, target)
            && !extendsItself(Write.of(code, target));
    return !found;
  }

  private static boolean extendsItself(Write write) {
    DeclarationIndex code = write.code();
    return write.growsItself()
        || (write.value() instanceof Expr.Call call
            && code.facts().calls(call, Builtin.APPEND)
            && code.identity(call.arguments().get(0)).equals(code.identity(write.target())));
  }

  /** To find what a parameter or an interface may run takes a search of the whole workspace. */
  @Override
  public boolean skips(DeclarationIndex code, Expr.Call call) {
    Local function = code.local(call.function().unparen());
    return function == null ? code.facts().calleeOf(call) == null : function.isParameter();
  }

  @Override
  public boolean allowsForeign(DeclarationIndex code, Expr.Call call, String packagePath) {
    return true;
  }
}
