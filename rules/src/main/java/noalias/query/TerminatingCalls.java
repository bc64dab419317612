package noalias.query;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.resolve.Builtin;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;

/** Calls that end the goroutine or the process, and deferred calls that may stop a panic. */
public final class TerminatingCalls {
  private static final int WRAPPER_NODES = 80;
  private static final int DEFERRED_NODES = 4000;

  /** Their documentation says so; a wrapper of one of them is found by reading it. */
  private static final Set<String> NEVER_RETURN = neverReturning();

  private TerminatingCalls() {}

  private static Set<String> neverReturning() {
    Set<String> names = new HashSet<>(List.of("os.Exit", "syscall.Exit", "runtime.Goexit"));
    for (String ending : List.of("Fatal", "Fatalf", "Fatalln", "Panic", "Panicf", "Panicln")) {
      names.add("log." + ending);
      names.add("log.Logger." + ending);
    }
    for (String ending : List.of("Fatal", "Fatalf", "FailNow", "Skip", "Skipf", "SkipNow")) {
      names.add("testing.common." + ending);
      names.add("testing.TB." + ending);
    }
    return names;
  }

  public static boolean neverReturns(Facts facts, Stmt statement) {
    return neverReturns(facts, statement, 0);
  }

  private static boolean neverReturns(Facts facts, Stmt statement, int depth) {
    if (!(statement instanceof Stmt.Expression expression)
        || !(expression.expression().unparen() instanceof Expr.Call call)) {
      return false;
    }
    Callee callee = Callee.of(facts, call);
    if (callee == null || NEVER_RETURN.contains(callee.qualifiedName())) {
      return callee != null || facts.calls(call, Builtin.PANIC);
    }
    // A function that gives results is meant to return.
    boolean mayWrap = depth < Callee.DEEPEST && Callee.givesNothing(facts, call);
    Facts wrapper = mayWrap ? callee.read(WRAPPER_NODES) : null;
    return wrapper != null
        && !Callee.bodyOf(wrapper).isEmpty()
        && Nodes.own(Stmt.Return.class, wrapper.declaration()).isEmpty()
        && Nodes.own(Stmt.Defer.class, wrapper.declaration()).isEmpty()
        && neverReturns(wrapper, Nodes.last(Callee.bodyOf(wrapper)), depth + 1);
  }

  /** After a recovered panic the caller gets the named results as they were. */
  public static boolean mayRecover(DeclarationIndex code, Node function) {
    return code.once(
        List.of(TerminatingCalls.class, function.start()), () -> defersRecovery(code, function));
  }

  private static boolean defersRecovery(DeclarationIndex code, Node function) {
    for (Site site : code.sites()) {
      if (site instanceof DeferSite defer
          && Nodes.same(code.function(defer.statement()), function)
          && (!(defer.statement().call().unparen() instanceof Expr.Call call)
              || mayRecover(code.facts(), call))) {
        return true;
      }
    }
    return false;
  }

  /** Only a {@code recover} in the deferred function itself stops a panic. */
  private static boolean mayRecover(Facts facts, Expr.Call deferred) {
    if (deferred.function().unparen() instanceof Expr.FuncLit literal) {
      return callsRecover(facts, literal);
    } else if (facts.symbolOf(deferred.function()) instanceof Builtin builtin) {
      return builtin == Builtin.RECOVER;
    }
    Callee callee = Callee.of(facts, deferred);
    Facts body = callee == null ? null : callee.read(DEFERRED_NODES);
    return body == null || callsRecover(body, body.declaration());
  }

  private static boolean callsRecover(Facts facts, Node function) {
    for (Expr.Call call : Nodes.all(Expr.Call.class, function)) {
      if (facts.calls(call, Builtin.RECOVER)) {
        return true;
      }
    }
    return false;
  }
}
