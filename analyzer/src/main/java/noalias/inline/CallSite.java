package noalias.inline;

import java.util.List;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import org.jspecify.annotations.Nullable;

/** A call, and the inlined call whose body it came from. */
final class CallSite {
  final Call call;
  final @Nullable CallSite within;
  final int depth;
  @Nullable Ir target;
  boolean settled;

  private CallSite(Call call, @Nullable CallSite within) {
    this.call = call;
    this.within = within;
    this.depth = within == null ? 0 : within.depth + 1;
  }

  /** Operands come before the call that takes them. */
  static void collect(Ir code, @Nullable CallSite within, List<CallSite> into) {
    for (Ir statement : code.init) {
      collect(statement, within, into);
    }
    for (Ir kid : code.kids) {
      collect(kid, within, into);
    }
    if (code instanceof Call call && !call.goDefer) {
      into.add(new CallSite(call, within));
    }
  }

  /** Recursion ends at a callee, or at a call in the source, that is already being inlined. */
  @SuppressWarnings("ReferenceEquality")
  boolean isBeingInlined(Ir callee) {
    for (CallSite outer = within; outer != null; outer = outer.within) {
      if (outer.call.at == call.at || identityOf(outer.target) == identityOf(callee)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Object identityOf(@Nullable Ir target) {
    if (target instanceof FuncRef function) {
      return function.symbol;
    }
    return target instanceof Closure closure ? closure.func : null;
  }
}
