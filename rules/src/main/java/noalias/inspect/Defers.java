package noalias.inspect;

import java.util.Set;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/** What a function's deferred calls may do. */
public final class Defers {
  private static final Set<String> NEVER_RECOVER =
      Set.of(
          "sync.Mutex.Unlock",
          "sync.RWMutex.Unlock",
          "sync.RWMutex.RUnlock",
          "sync.WaitGroup.Done",
          "os.File.Close");

  private Defers() {}

  /** After a recovered panic the caller gets the named results as they were. */
  public static boolean mayRecover(Code code, Stmt.Block body) {
    for (Stmt.Defer defer : Nodes.own(Stmt.Defer.class, body)) {
      if (!(defer.call().unparen() instanceof Expr.Call call)
          || mayRecover(code, call.function().unparen())) {
        return true;
      }
    }
    return false;
  }

  /** Only a {@code recover} in the deferred function itself stops a panic. */
  private static boolean mayRecover(Code code, Expr deferred) {
    if (deferred instanceof Expr.FuncLit literal) {
      return Spans.countBefore(code.names("recover"), literal.start())
          < Spans.countBefore(code.names("recover"), literal.end());
    } else if (deferred instanceof Expr.Selector method) {
      String receiver = code.semantics().typeName(method.operand());
      return !NEVER_RECOVER.contains(
          receiver.substring(receiver.startsWith("*") ? 1 : 0) + "." + method.member().name());
    }
    return !code.isPredeclared(deferred, "close");
  }
}
