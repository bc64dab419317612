package noalias.query.length;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import noalias.query.DeclarationIndex;
import noalias.query.EarlyReturns;
import noalias.query.TypeArguments;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Whether it is safe to reserve a count before the statements that reach it. It is for two shapes
 * alone, whose arguments are in docs/fixes.md: lengths of what is in memory, and any number if the
 * statements surely run to their end.
 */
final class CountProof {
  /** The room that may go unused, apart from what lengths stand for. */
  static final int MOST_BYTES_AT_STAKE = 64 << 10;

  /** The same as a multiple of the bytes that a length measures, if an error can end the loop. */
  private static final int MOST_INFLATION = 64;

  /** The same if only a panic can. */
  private static final int MOST_INFLATION_WITHOUT_EXITS = 512;

  private final DeclarationIndex code;
  private final AppendCounter counter;
  private final PathConditions certain;
  private final long elementBytes;

  private CountProof(
      DeclarationIndex code, AppendCounter counter, PathConditions certain, long elementBytes) {
    this.code = code;
    this.counter = counter;
    this.certain = certain;
    this.elementBytes = elementBytes < 0 ? Long.BYTES : elementBytes;
  }

  /** Why it is not safe, or null if it is. {@code counter} has been through the statements. */
  static @Nullable String doubt(
      DeclarationIndex code,
      List<Stmt> statements,
      AppendCounter counter,
      Count count,
      PathConditions certain,
      long elementBytes) {
    return new CountProof(code, counter, certain, elementBytes).doubt(statements, count);
  }

  private @Nullable String doubt(List<Stmt> statements, Count count) {
    if (counter.isUpperBound) {
      return "some paths append fewer elements";
    }
    for (Stmt exit : counter.exits) {
      if (code.jumps().kindOf(exit) != EarlyReturns.Kind.ERROR) {
        return "leaving on line " + code.text().line(exit.start()) + " would waste the room";
      }
    }
    if (!counter.tripCounts.stream().allMatch(this::isExact) || !fitsInt(count)) {
      return "working out the count could overflow where the loop does not";
    }
    boolean inMemory = isInMemory(count.minus(counter.initial));
    if (inMemory && count.leaves().stream().noneMatch(factor -> factor.mayCountNothing)) {
      return null;
    }
    Node stop =
        counter.exits.isEmpty() ? Completion.firstObstacle(code, statements) : counter.exits.get(0);
    return stop == null || (inMemory && !TypeArguments.mayBeEmpty(code))
        ? null
        : "the count may be far more than the loop reaches if it stops on line "
            + code.text().line(stop.start());
  }

  /** A number of another type must go to {@code make} as it is, without a conversion. */
  private static boolean fitsInt(Count count) {
    Factor sole = count.soleFactor();
    return (sole != null && sole.parts.isEmpty()) || count.fitsInt();
  }

  /** The test that a loop runs must be one comparison of values that the loop itself works out. */
  private boolean isExact(TripCount trips) {
    Count span = trips.span();
    if (!trips.exact() || span.isOfLengths()) {
      return trips.exact()
          && certain.isPositive(trips.stride())
          && (trips.stride().isOfLengths() || trips.stride().soleFactor() != null);
    }
    Collection<Long> signs = span.terms().values();
    boolean oneComparison =
        signs.size() == 1
            || (signs.size() == 2
                && signs.containsAll(List.of(1L, -1L))
                && (span.constant() == 0 || span.constant() == 1));
    return oneComparison
        && trips.stride().minus(Count.ONE).isZero()
        && signs.stream().allMatch(sign -> Math.abs(sign) == 1)
        && span.terms().keySet().stream()
            .allMatch(product -> product.size() == 1 && isPlain(product.get(0)));
  }

  /** The least or the greatest of some counts is exact if none of them subtracts a mere number. */
  private static boolean isPlain(Factor factor) {
    return factor.parts.stream()
        .allMatch(
            part ->
                part.isOfLengths()
                    || (part.soleFactor() != null
                        && part.isInt()
                        && isPlain(Objects.requireNonNull(part.soleFactor()))));
  }

  /** Whether the room is at most a small multiple of memory that the program has already. */
  private boolean isInMemory(Count count) {
    int most = counter.exits.isEmpty() ? MOST_INFLATION_WITHOUT_EXITS : MOST_INFLATION;
    return isInMemory(count, (double) elementBytes, most);
  }

  private boolean isInMemory(Count count, double bytes, int most) {
    double constant = (double) count.constant();
    for (Map.Entry<List<Factor>, Long> term : count.terms().entrySet()) {
      double times = Count.multiplier(term);
      List<Factor> unknown = term.getKey().stream().filter(factor -> factor.fixed == null).toList();
      if (unknown.isEmpty()) {
        constant += times;
      } else if (unknown.size() > 1
          || !(times < 0
              ? certain.isNonNegative(Count.of(unknown.get(0)))
              : isInMemory(unknown.get(0), times * bytes, most))) {
        return false;
      }
    }
    return constant * bytes <= MOST_BYTES_AT_STAKE;
  }

  private boolean isInMemory(Factor factor, double bytes, int most) {
    return switch (factor.kind) {
      case QUOTIENT ->
          isInMemory(
              factor.parts.get(0),
              bytes / Math.max(1, Objects.requireNonNullElse(factor.parts.get(1).fixed(), 1L)),
              most);
      case MIN -> factor.parts.stream().anyMatch(part -> isInMemory(part, bytes, most));
      case MAX -> factor.parts.stream().allMatch(part -> isInMemory(part, bytes, most));
      case VALUE, LENGTH, RUNES, SUM ->
          factor.bytesEach > 0 && bytes <= (double) most * factor.bytesEach;
    };
  }
}
