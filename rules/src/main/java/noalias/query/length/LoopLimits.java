package noalias.query.length;

import java.util.List;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.EarlyReturns;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.ReadOnlyCalls;
import noalias.query.TerminatingCalls;
import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Whether a count is a length, or only a limit that the code seldom reaches. */
final class LoopLimits {
  /** The room that an early error may leave unused, for a constant count. */
  private static final int MOST_BYTES_AT_STAKE = 64 << 10;

  /** The same for a length, as a multiple of the bytes that it measures. */
  private static final int MOST_INFLATION = 64;

  private static final int MOST_DEFINITIONS = 3;

  @Nullable String doubt;

  private final AppendedSlice growth;
  private final DeclarationIndex code;
  private final AppendRegion appendRegion;
  private final AppendCounter tally;
  private final Count count;
  private final long elementBytes;

  LoopLimits(AppendedSlice growth, AppendRegion appendRegion, AppendCounter tally, Count count) {
    this.growth = growth;
    this.code = growth.code();
    this.appendRegion = appendRegion;
    this.tally = tally;
    this.count = count;
    this.elementBytes = code.facts().sizeOf(growth.element());
  }

  /** A loop that is meant to stop early has a limit, which is no length. */
  boolean areFailures() {
    if (tally.isUpperBound) {
      distrust("some paths append fewer elements");
    }
    boolean fails = false;
    for (Stmt exit : tally.exits) {
      EarlyReturns.Kind kind = code.jumps().kindOf(exit);
      if (kind == EarlyReturns.Kind.SUCCESS
          || (kind == EarlyReturns.Kind.FAILURE && !fails && isSearched())) {
        return false;
      } else if (kind == EarlyReturns.Kind.FAILURE && !fails) {
        fails = true;
        distrust("leaving on line " + code.text().line(exit.start()) + " would waste the room");
      }
    }
    Long fixed = count.fixed();
    if (fixed != null) {
      return fixed <= Count.LARGEST
          && (tally.exits.isEmpty() || fixed * Math.max(1, elementBytes) <= MOST_BYTES_AT_STAKE);
    }
    return tally.exits.isEmpty() ? !mayRunOutOfInput() : isInMemory();
  }

  /** A decoder stops at the end of its input, by a panic if need be, whatever count it has read. */
  private boolean mayRunOutOfInput() {
    boolean claimed = false;
    for (Factor factor : count.leaves()) {
      if (factor.fixed == null && factor.bytesEach == 0 && factor.kind == Factor.Kind.VALUE) {
        claimed |= isReadFromInput(factor.operand(), 0);
        if (TerminatingCalls.mayRecover(code, growth.function())
            && !code.names(Builtin.RECOVER.spelling()).isEmpty()) {
          distrust("a panic that is recovered may end the loop early");
        }
      }
    }
    for (Stmt statement : claimed ? appendRegion.statements() : List.<Stmt>of()) {
      Stmt.Block body = Nodes.loopBody(Nodes.unlabeled(statement));
      if (body != null
          && code.once(List.of(LoopLimits.class, body.start()), () -> readsInput(body))) {
        return true;
      }
    }
    return false;
  }

  private boolean readsInput(Stmt.Block body) {
    for (Expr part : Nodes.own(Expr.class, body)) {
      if (part instanceof Expr.Index
          || part instanceof Expr.Slice
          || (part instanceof Expr.Call call && consumes(call))) {
        return true;
      }
    }
    return false;
  }

  private boolean consumes(Expr.Call call) {
    return call.function() instanceof Expr.Selector method
        && code.facts().symbolOf(method) == null
        && !ReadOnlyCalls.changesNothing(code.facts(), call);
  }

  /**
   * Whether a number comes from a call with effects, or has a width that a format would give it.
   */
  private boolean isReadFromInput(Expr number, int depth) {
    if (!Purity.isRepeatable(code, number)) {
      return !CountOperands.isSizeMethod(code, number) || code.user(number) instanceof Stmt.Range;
    }
    for (Expr part : Nodes.own(Expr.class, number)) {
      Local local = code.local(part);
      Type type = code.facts().structureOf(part);
      if (local != null && !local.isParameter() && Purity.isInteger(code, part)) {
        Expr value = code.definition(part);
        if (value == null
            || depth == MOST_DEFINITIONS
            || (value instanceof Expr.Call && !Purity.isRepeatable(code, value))
            || isReadFromInput(value, depth + 1)) {
          return true;
        }
      } else if (local == null
          && (part instanceof Expr.Selector || part instanceof Expr.Index)
          && (type == Basic.UINT32 || type == Basic.UINT64)) {
        return true;
      }
    }
    return false;
  }

  private boolean isSearched() {
    return !growth.isBorrowed()
        && growth
            .variable()
            .occurrencesBetween(appendRegion.home().start(), appendRegion.end())
            .stream()
            .anyMatch(
                use ->
                    use.role() == Role.RANGED
                        || use.role() == Role.INDEXED
                        || use.role() == Role.PASSED);
  }

  /** Whether the count measures something that exists, and not a number that input may claim. */
  private boolean isInMemory() {
    for (Factor factor : count.leaves()) {
      if (factor.fixed == null
          && factor.bytesEach == 0
          && !CountOperands.isSizeMethod(code, factor.operand())) {
        if (factor.kind != Factor.Kind.VALUE
            || growth.isBorrowed()
            || isReadFromInput(factor.operand(), 0)) {
          return false;
        }
        distrust(
            code.quote(factor.operand())
                + " may be far more than the loop reaches before an error");
      } else if (factor.fixed == null
          && elementBytes > MOST_INFLATION * Math.max(1, factor.bytesEach)) {
        distrust("an early error would leave much room unused");
      }
    }
    return true;
  }

  private void distrust(String reason) {
    doubt = doubt == null ? reason : doubt;
  }
}
