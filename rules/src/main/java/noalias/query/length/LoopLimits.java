package noalias.query.length;

import java.util.List;
import noalias.query.DeclarationIndex;
import noalias.query.EarlyReturns;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.ReadOnlyCalls;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;

/**
 * Whether a count is worth advising, or only a limit that the code seldom reaches. No fix rests on
 * these guesses: {@link CountProof} says what is safe.
 */
final class LoopLimits {

  private static final int MOST_DEFINITIONS = 3;

  private final Additions additions;
  private final DeclarationIndex code;
  private final AppendCounter counter;
  private final Count count;
  private final long elementBytes;

  LoopLimits(Additions additions, AppendCounter counter, Count count, long elementBytes) {
    this.additions = additions;
    this.code = additions.code();
    this.counter = counter;
    this.count = count;
    this.elementBytes = elementBytes;
  }

  boolean areWorthAdvising() {
    return counter.bounds
        ? isCloseBound() || (!counter.isUpperBound && areFailures())
        : areFailures();
  }

  /** A limit or a product of lengths may be far above what a filter keeps. */
  private boolean isCloseBound() {
    Long fixed = count.fixed();
    if (fixed != null) {
      return fixed * Math.max(1, elementBytes) <= CountProof.MOST_BYTES_AT_STAKE;
    }
    return count.terms().keySet().stream()
            .allMatch(product -> product.stream().filter(each -> each.fixed == null).count() < 2)
        && count.leaves().stream()
            .allMatch(
                factor ->
                    factor.fixed != null
                        || factor.bytesEach > 0
                        || CountOperands.isSizeMethod(code, factor.operand()));
  }

  /** A loop that is meant to stop early has a limit, which is no length. */
  private boolean areFailures() {
    for (Stmt exit : counter.exits) {
      EarlyReturns.Kind kind = code.jumps().kindOf(exit);
      if (kind == EarlyReturns.Kind.SUCCESS
          || (kind == EarlyReturns.Kind.FAILURE && isSearched())) {
        return false;
      }
    }
    Long fixed = count.fixed();
    if (fixed != null) {
      return fixed <= Count.LARGEST
          && (counter.exits.isEmpty()
              || fixed * Math.max(1, elementBytes) <= CountProof.MOST_BYTES_AT_STAKE);
    }
    List<Factor> numbers =
        count.leaves().stream()
            .filter(factor -> factor.fixed == null && factor.bytesEach == 0)
            .toList();
    if (counter.exits.isEmpty()) {
      // A decoder stops at the end of its input, by a panic if need be, whatever count it has read.
      return numbers.stream()
              .noneMatch(
                  factor ->
                      factor.kind == Factor.Kind.VALUE && isReadFromInput(factor.operand(), 0))
          || additions.statements().stream().noneMatch(this::readsInput);
    }
    return numbers.stream()
        .allMatch(
            factor ->
                CountOperands.isSizeMethod(code, factor.operand())
                    || (factor.kind == Factor.Kind.VALUE
                        && additions.startsHere()
                        && !isReadFromInput(factor.operand(), 0)));
  }

  private boolean readsInput(Stmt statement) {
    Stmt.Block body = Nodes.loopBody(Nodes.unlabeled(statement));
    return body != null
        && code.once(
            List.of(LoopLimits.class, body.start()),
            () ->
                Nodes.own(Expr.class, body).stream()
                    .anyMatch(
                        part ->
                            part instanceof Expr.Index
                                || part instanceof Expr.Slice
                                || (part instanceof Expr.Call call && consumes(call))));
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
    Local variable = code.local(additions.container());
    return variable != null
        && additions.startsHere()
        && variable.occurrencesBetween(additions.home().start(), additions.end()).stream()
            .anyMatch(
                use ->
                    use.role() == Role.RANGED
                        || use.role() == Role.INDEXED
                        || use.role() == Role.PASSED);
  }
}
