package noalias.query.flow;

import java.util.List;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;

/**
 * All that a slice is given in its package.
 *
 * @param writes in source order; for a variable, its declaration is the first
 * @param complete false if it may also be written through a pointer, or where no search looks
 */
public record SliceWrites(SliceHolder holder, List<Write> writes, boolean complete) {
  /** Where its capacity is chosen: by a make with room, or by slices.Grow. */
  public List<Write> sizings() {
    return writes.stream().filter(SliceWrites::sizes).toList();
  }

  private static boolean sizes(Write write) {
    Facts facts = write.code().facts();
    if (write.value() == null
        || !(SliceHolder.root(write.value(), facts) instanceof Expr.Call call)) {
      return false;
    }
    FuncSymbol callee = facts.calleeOf(call);
    return callee != null
        ? callee.isSlicesGrow()
        : facts.calls(call, Builtin.MAKE)
            && !Write.of(write.code(), write.target(), call).isEmpty();
  }

  /**
   * Whether a call adds to it. An append that spreads it makes another array, as a prepend does.
   */
  public boolean isExtendedBy(Write write) {
    return write.value() instanceof Expr.Call call
        && extensible(call, write.code().facts()).stream()
            .anyMatch(argument -> holder.holds(write.code(), argument));
  }

  /** The arguments that a call may give back with more elements. */
  public static List<Expr> extensible(Expr.Call call, Facts facts) {
    List<Expr> arguments = call.arguments();
    return facts.calls(call, Builtin.APPEND) && !arguments.isEmpty()
        ? arguments.subList(0, 1)
        : facts.isType(call.function()) ? List.of() : arguments;
  }

  /** Whether it is cut so that its capacity falls, as a queue is. */
  public boolean losesRoom() {
    return writes.stream().anyMatch(Write::cutsRoom);
  }
}
