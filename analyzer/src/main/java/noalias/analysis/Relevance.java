package noalias.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.ir.Append;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Defer;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Loop;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/**
 * Tells which calls of a declaration can change a verdict by being inlined, so that the other
 * callees are never read. A call matters where it stands, if that is between a slice's declaration
 * and the decision on an append, or before a defer. It also matters anywhere if inlining it can
 * reveal something about a value: a closure's use, an interface's type, a dead copy, or where an
 * address goes.
 */
final class Relevance {
  private final Set<Ir> wrapped = new HashSet<>();
  private boolean hasAppends;
  private boolean hasDefers;
  private boolean everywhere;
  private boolean devirtualizes;
  private int start = Integer.MAX_VALUE;
  private int end = -1;

  Relevance(Func declaration, List<Ir> sites) {
    for (Ir site : sites) {
      hasAppends |= site instanceof Append;
      hasDefers |= site instanceof Defer;
    }
    survey(declaration);
  }

  boolean hasAppends() {
    return hasAppends;
  }

  boolean hasDefers() {
    return hasDefers;
  }

  boolean matters(Call call) {
    if (everywhere || wrapped.contains(call)) {
      return everywhere;
    }
    return (call.at.end() > start && call.at.start() < end) || reveals(call);
  }

  /** For a call in an inlined body, which has dropped every candidate already. */
  boolean mattersInside(Call call) {
    return everywhere || hasDefers || reveals(call);
  }

  private boolean reveals(Call call) {
    for (Ir argument : call.arguments()) {
      if (hasAppends
          && argument instanceof Name name
          && !name.variable.operatedOn
          && name.variable.type.structure() instanceof Type.Slice) {
        return true;
      }
    }
    for (Type result : call.type instanceof Type.Tuple all ? all.types() : List.of(call.type)) {
      if (result.structure() instanceof Type.Signature
          || result.structure() instanceof Unresolved
          || (devirtualizes && result.isInterface())) {
        return true;
      }
    }
    return false;
  }

  private void survey(Func func) {
    for (Variable result : func.results) {
      everywhere |= hasDefers && result.addressTaken;
    }
    survey(func.body, null);
  }

  private void survey(Ir node, @Nullable Ir outermostLoop) {
    if (node instanceof Append append) {
      Ir around = outermostLoop == null ? node : outermostLoop;
      start = Math.min(start, around.at.start());
      end = Math.max(end, around.at.end());
      if (append.operand() instanceof Name slice) {
        start = Math.min(start, slice.variable.at.start());
      }
    } else if (node instanceof Defer) {
      start = 0;
      end = Math.max(end, node.at.end());
    }
    if (node instanceof Call call && call.goDefer && call.function() instanceof Closure closure) {
      // It is never inlined, and a wrapper holds no site.
      if (closure.func.kind == Func.Kind.LITERAL) {
        survey(closure.func);
      } else {
        wrapped.addAll(List.of(closure.func.body.kids));
      }
      return;
    }
    everywhere |= node instanceof Closure;
    devirtualizes |= node.op == Op.OCALLINTER;
    Ir loop = outermostLoop == null && node instanceof Loop ? node : outermostLoop;
    for (Ir statement : node.init) {
      survey(statement, loop);
    }
    for (Ir kid : node.kids) {
      survey(kid, loop);
    }
  }
}
