package noalias.rules.hotappend;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.SliceHolder;
import noalias.profile.match.SourceDeclaration;
import noalias.query.Nodes;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * All that a slice is given in its package.
 *
 * @param writes in source order; for a variable, its declaration is the first
 * @param grows the calls of its {@code Grow} method
 */
record SliceWrites(SliceHolder holder, List<Assignment> writes, List<Assignment> grows) {
  /** Where its capacity is chosen: by a make with room, slices.Grow, or a Grow method. */
  List<Assignment> sizings() {
    List<Assignment> sizings = new ArrayList<>(grows);
    for (Assignment write : writes) {
      Facts facts = write.body().facts();
      Expr root = write.value() == null ? null : HolderSearch.root(write.value(), facts);
      if (root instanceof Expr.Call call
          && (facts.calls(call, Builtin.MAKE)
              ? !isEmpty(call, facts)
              : isGrow(facts.calleeOf(call)))) {
        sizings.add(write);
      }
    }
    return sizings;
  }

  private static boolean isGrow(@Nullable FuncSymbol callee) {
    return callee != null && callee.isSlicesGrow();
  }

  /** Whether it is ever given elements or an array from elsewhere. */
  boolean mayStartFull() {
    return givesArray(writes);
  }

  boolean isDeclaredFull() {
    return holder instanceof SliceHolder.Variable && givesArray(writes.subList(0, 1));
  }

  private boolean givesArray(List<Assignment> some) {
    for (Assignment write : some) {
      Expr value = write.value();
      Facts facts = write.body().facts();
      boolean own =
          value == null
              || facts.isNil(value)
              || isEmpty(value, facts)
              || holder.is(HolderSearch.holderOf(value, write.body()));
      if (!own && !(value instanceof Expr.Call call && isExtendedBy(call, write.body()))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a call adds to it. An append that spreads it makes another array, as a prepend does.
   */
  boolean isExtendedBy(Expr.Call call, SourceDeclaration body) {
    for (Expr argument : extensible(call, body.facts())) {
      if (holder.is(HolderSearch.holderOf(argument, body))) {
        return true;
      }
    }
    return false;
  }

  /** The arguments that a call may give back with more elements. */
  static List<Expr> extensible(Expr.Call call, Facts facts) {
    List<Expr> arguments = call.arguments();
    return facts.calls(call, Builtin.APPEND) && !arguments.isEmpty()
        ? arguments.subList(0, 1)
        : facts.isType(call.function()) ? List.of() : arguments;
  }

  /** Whether it is cut so that its capacity falls, as a queue is. It would leap again and again. */
  boolean losesRoom() {
    for (Assignment write : writes) {
      if (write.cutsRoom()) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is ever given a slice that has no room and is not nil. */
  boolean mayStartEmpty() {
    for (Assignment write : writes) {
      if (write.value() != null && isEmpty(write.value(), write.body().facts())) {
        return true;
      }
    }
    return false;
  }

  static boolean isEmpty(Expr value, Facts facts) {
    return value instanceof Expr.Composite literal
        ? literal.elements().isEmpty()
        : value instanceof Expr.Call make
            && facts.calls(make, Builtin.MAKE)
            && BigInteger.ZERO.equals(facts.integerOf(Nodes.last(make.arguments())));
  }
}
