package noalias.analysis.copies;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import noalias.ir.Append;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Tells where the code of a function came from, once calls have been inlined into it. */
final class Origins {
  /**
   * @param callee the function that it was written in, or null if that is the compiled one
   * @param bindings the callee's type arguments, in terms of the compiled function's
   * @param call the outermost inlined call around it
   */
  record Origin(
      FileScope file, @Nullable FuncSymbol callee, Bindings bindings, @Nullable Node call) {
    Origin inlinedAt(Node outermost) {
      return new Origin(file, callee, bindings, outermost);
    }
  }

  /** Of each function, append and mention of a function. */
  private final Map<Object, Origin> origins = new HashMap<>();

  private final Origin own;

  /** It must see the code before dead closures are removed. */
  Origins(Func compiled, FileScope file) {
    own = new Origin(file, null, Bindings.NONE, null);
    visit(compiled, own);
  }

  Origin of(Object code) {
    return origins.getOrDefault(code, own);
  }

  private void visit(Func func, Origin origin) {
    if (origins.putIfAbsent(func, origin) == null) {
      visit(func.body, origin);
    }
  }

  private void visit(Ir node, Origin origin) {
    for (Ir statement : node.init) {
      visit(statement, origin);
    }
    Origin inner = origin;
    if (node instanceof Append || node instanceof FuncRef) {
      origins.put(node, origin);
    } else if (node instanceof Closure closure) {
      visit(closure.func, origin);
    } else if (node instanceof Call call && call.inlined != null) {
      Node outermost = Objects.requireNonNullElse(origin.call(), call.at);
      inner = ofBody(call.inlined.target(), origin).inlinedAt(outermost);
    }
    for (Ir kid : node.kids) {
      visit(kid, inner);
    }
  }

  /** A literal that is called where it stands is met here first. */
  private Origin ofBody(Ir target, Origin caller) {
    if (target instanceof Closure closure) {
      visit(closure.func, caller);
      return of(closure.func);
    }
    FuncRef function = (FuncRef) target;
    FuncSymbol callee = function.symbol;
    Bindings arguments = Bindings.of(callee.typeParameters(), function.typeArguments);
    return new Origin(callee.file(), callee, arguments.within(caller.bindings()), null);
  }
}
