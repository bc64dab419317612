package noalias.query.length;

import java.util.List;
import noalias.query.AppendedSlice;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.site.storage.GrownSlice;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** The length that a slice reaches, where that can be told before its first append. */
public final class FinalLength extends FinalSize {
  /** Each try counts all the statements before it again. */
  private static final int MOST_TRIES = 8;

  private final AppendRegion appendRegion;
  private final Count firstCapacity;

  private FinalLength(AppendedSlice growth, AppendRegion region, Count initial, boolean isBound) {
    super(
        new Additions(
            growth.code(),
            growth.slice(),
            region.statements(),
            region.appends(),
            region.start() != null),
        initial,
        growth.code().facts().sizeOf(growth.element()),
        isBound);
    Write start = region.start();
    Expr.Call make = start == null ? null : start.make();
    this.appendRegion = region;
    this.firstCapacity =
        make == null ? initial : new Counts(code).exactValueOf(Nodes.last(make.arguments()));
  }

  /** For a borrowed slice, the number of elements that its loop adds. Null if it is not known. */
  public static @Nullable FinalLength of(AppendedSlice growth) {
    return of(growth, AppendRegion.of(growth), false);
  }

  /** The most that a slice of the function's own can reach, as its input bounds a filter. */
  public static @Nullable FinalLength atMost(AppendedSlice growth) {
    AppendRegion region = AppendRegion.of(growth);
    return region == null || region.start() == null ? null : of(growth, region, true);
  }

  /** What its first loops give a slice of the function's own, where more appends follow them. */
  public static @Nullable FinalLength atLeast(AppendedSlice growth) {
    AppendRegion region = AppendRegion.of(growth);
    if (region == null || region.start() == null) {
      return null;
    }
    FinalLength longest = null;
    List<Stmt> all = region.statements();
    for (Expr.Call append : region.appends().stream().limit(MOST_TRIES).toList()) {
      List<Stmt> first = all.subList(0, Spans.indexAt(all, append.start()) + 1);
      if (first.size() < all.size()) {
        List<Expr.Call> appends = Spans.between(region.appends(), 0, Nodes.last(first).end());
        FinalLength length = of(growth, new AppendRegion(region.start(), first, appends), false);
        boolean counts =
            length != null && !length.counter.isUpperBound && !length.counter.tripCounts.isEmpty();
        longest = counts ? length : longest;
      }
    }
    return longest;
  }

  private static @Nullable FinalLength of(
      AppendedSlice growth, @Nullable AppendRegion region, boolean isBound) {
    if (region == null
        || region.appends().isEmpty()
        || (!growth.isBorrowed() && growth.variable().isAddressedBefore(region.end()))) {
      return null;
    }
    Counts counts = new Counts(growth.code());
    Write start = region.start();
    Expr.Call make = start == null ? null : start.make();
    Count initial =
        make != null
            ? counts.exactValueOf(make.arguments().get(1))
            : start != null && start.value() instanceof Expr.Composite literal
                ? counts.lengthOf(literal)
                : Count.ZERO;
    FinalLength length = initial == null ? null : new FinalLength(growth, region, initial, isBound);
    return length != null && length.isKnown() ? length : null;
  }

  public AppendRegion appendRegion() {
    return appendRegion;
  }

  @Override
  public int startsAt() {
    Write start = appendRegion.start();
    return (start == null ? appendRegion.home() : start.target()).start();
  }

  /** Whether the {@code make} that starts the slice has sizes with which it cannot panic. */
  public boolean startCannotPanic() {
    return firstCapacity.minus(counter.initial).isZero()
        || (firstCapacity.isOfLengths()
            && firstCapacity.minus(counter.initial).isAtLeast(0)
            && firstCapacity.leaves().stream()
                .allMatch(factor -> factor.fixed != null || count().leaves().contains(factor)));
  }

  /** Whether the slice stays so short that there is nothing to say about it. */
  public boolean isTiny() {
    Long fixed = constantCount();
    return elementBytes == 0
        || (fixed != null
            && (fixed < HANDFUL
                || (elementBytes > 0 && fixed <= GrownSlice.bufferLength(elementBytes))));
  }

  /** Whether its first array is large enough, so that it never grows. */
  public boolean fits() {
    return certain.isNonNegative(firstCapacity.minus(count()));
  }

  /** Whether the first array is sized by the same things as the count, and yet falls short. */
  public boolean fallsShort() {
    Count lack = count().minus(firstCapacity);
    return !fits()
        && lack.isAtLeast(0)
        && (!counter.isUpperBound || (isBound() && lack.isNumber()));
  }

  /** {@code make([]T, n)} and n appends is more likely a slip than a plan. */
  public boolean fillsItsLengthAgain() {
    Write start = appendRegion.start();
    Expr.Call make = start == null ? null : start.make();
    return make != null
        && make.arguments().size() == 2
        && count().minus(firstCapacity).minus(firstCapacity).isZero();
  }
}
