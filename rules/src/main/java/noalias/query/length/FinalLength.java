package noalias.query.length;

import java.util.ArrayList;
import java.util.List;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.site.storage.GrownSlice;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** The length that a slice reaches, where that can be told before its first append. */
public final class FinalLength {
  /** Fewer elements than this are outgrown too seldom to be worth a line of code. */
  public static final int HANDFUL = 8;

  private final AppendedSlice growth;
  private final DeclarationIndex code;
  private final AppendRegion appendRegion;
  private final AppendCounter tally;
  private final ElementCount total;
  private final Count firstCapacity;
  private final PathConditions certain;
  private final CountOperands operands;
  private final LoopLimits ends;

  private FinalLength(
      AppendedSlice growth,
      AppendRegion appendRegion,
      AppendCounter tally,
      ElementCount total,
      Count firstCapacity,
      PathConditions certain) {
    this.growth = growth;
    this.code = growth.code();
    this.appendRegion = appendRegion;
    this.tally = tally;
    this.total = total;
    this.firstCapacity = firstCapacity;
    this.certain = certain;
    this.operands = new CountOperands(growth, appendRegion, certain);
    this.ends = new LoopLimits(growth, appendRegion, tally, total.count());
  }

  /** For a borrowed slice, the number of elements that its loop adds. Null if it is not known. */
  public static @Nullable FinalLength of(AppendedSlice growth) {
    DeclarationIndex code = growth.code();
    AppendRegion appendRegion = AppendRegion.of(growth);
    if (appendRegion == null
        || (!growth.isBorrowed() && growth.variable().isAddressedBefore(appendRegion.end()))) {
      return null;
    }
    Counts counts = new Counts(code);
    Write start = appendRegion.start();
    Expr.Call make = start == null ? null : start.make();
    Count initial =
        make != null
            ? counts.exactValueOf(make.arguments().get(1))
            : start != null && start.value() instanceof Expr.Composite literal
                ? counts.lengthOf(literal)
                : Count.ZERO;
    PathConditions certain = new PathConditions(code, appendRegion.home());
    // A test that fails leaves the slice without room, which is only right if it then stays empty.
    boolean clamps =
        !isOneTerm(code, appendRegion) && code.facts().file().languageVersion().hasMaxAndSlices();
    AppendCounter tally =
        new AppendCounter(
            code, appendRegion.appends(), appendRegion.home().start(), certain, clamps);
    ElementCount total =
        initial == null ? null : tally.through(appendRegion.statements(), ElementCount.of(initial));
    if (initial == null || total == null || !total.count().isSimple() || !tally.growsAgain) {
      return null;
    }
    Count capacity = make == null ? initial : counts.exactValueOf(Nodes.last(make.arguments()));
    FinalLength length = new FinalLength(growth, appendRegion, tally, total, capacity, certain);
    return length.operands.areAtHand(tally.readings) && length.ends.areFailures() ? length : null;
  }

  /** Whether all the appends are in one innermost loop. */
  private static boolean isOneTerm(DeclarationIndex code, AppendRegion appendRegion) {
    Node shared = null;
    for (Expr.Call append : appendRegion.appends()) {
      Stmt loop = code.loop(append);
      if (loop == null
          || loop.start() < appendRegion.home().start()
          || (shared != null && !Nodes.same(shared, loop))) {
        return false;
      }
      shared = loop;
    }
    return true;
  }

  /** The count in a form that needs no condition, or null if there is none. */
  public @Nullable Count unconditional() {
    if (conditions().isEmpty()) {
      return count();
    }
    AppendCounter clamped =
        new AppendCounter(code, appendRegion.appends(), appendRegion.home().start(), certain, true);
    ElementCount sum = clamped.through(appendRegion.statements(), ElementCount.of(tally.initial));
    return sum != null && clamped.conditions.isEmpty() ? sum.count() : null;
  }

  private long elementBytes() {
    return code.facts().sizeOf(growth.element());
  }

  public AppendRegion appendRegion() {
    return appendRegion;
  }

  /** The offset from which the slice has the value that it grows from. */
  public int startsAt() {
    Write start = appendRegion.start();
    return (start == null ? appendRegion.home() : start.target()).start();
  }

  public Count count() {
    return total.count();
  }

  /** Why the count may be off, or unsafe to work out early; null if it is neither. */
  public @Nullable String doubt() {
    String doubt = operands.doubt(tally);
    if (doubt == null && !conditions().isEmpty() && !isOneTerm(code, appendRegion)) {
      doubt = "a part of the count may be negative";
    }
    return doubt != null
        ? doubt
        : CountProof.doubt(
            code, appendRegion.statements(), tally, count(), certain, elementBytes());
  }

  /** The operand of the first loop, if it needs a variable before it can be measured. */
  public @Nullable Expr hoisted() {
    return operands.hoisted;
  }

  /** What has to be tested as positive before the count can be used. */
  public List<Count> conditions() {
    List<Count> open = new ArrayList<>(tally.conditions);
    open.removeIf(certain::isPositive);
    return open;
  }

  /** What is positive exactly where the slice grows; null if it does once the conditions hold. */
  public @Nullable Count growsIfPositive() {
    return total.isPositive() || certain.isPositive(total.sign()) ? null : total.sign();
  }

  /** Whether the {@code make} that starts the slice has sizes with which it cannot panic. */
  public boolean startCannotPanic() {
    return firstCapacity.minus(tally.initial).isZero()
        || (firstCapacity.isOfLengths()
            && firstCapacity.minus(tally.initial).isAtLeast(0)
            && firstCapacity.leaves().stream()
                .allMatch(factor -> factor.fixed != null || count().leaves().contains(factor)));
  }

  /** Whether the slice stays so short that there is nothing to say about it. */
  public boolean isTiny() {
    Long fixed = total.count().fixed();
    long size = elementBytes();
    return size == 0
        || (fixed != null
            && (fixed < HANDFUL || (size > 0 && fixed <= GrownSlice.bufferLength(size))));
  }

  /** Whether its first array is large enough, so that it never grows. */
  public boolean fits() {
    return certain.isNonNegative(firstCapacity.minus(total.count()));
  }

  /** Whether the first array is sized by the same things as the count, and yet falls short. */
  public boolean fallsShort() {
    return !fits() && total.count().minus(firstCapacity).isAtLeast(0) && !tally.isUpperBound;
  }

  /** {@code make([]T, n)} and n appends is more likely a slip than a plan. */
  public boolean fillsItsLengthAgain() {
    Write start = appendRegion.start();
    Expr.Call make = start == null ? null : start.make();
    return make != null
        && make.arguments().size() == 2
        && total.count().minus(firstCapacity).minus(firstCapacity).isZero();
  }
}
