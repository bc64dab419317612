package noalias.query.length;

import java.util.ArrayList;
import java.util.List;
import noalias.query.DeclarationIndex;
import noalias.query.ReadOnlyCalls;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** The size that a slice or a map reaches, where that can be told before it starts to grow. */
public abstract sealed class FinalSize permits FinalLength, MapSize {
  /** Fewer elements than this are outgrown too seldom to be worth a line of code. */
  public static final int HANDFUL = 8;

  final DeclarationIndex code;
  final PathConditions certain;
  final AppendCounter counter;
  final long elementBytes;

  private final Additions additions;
  private final ElementCount total;
  private final CountOperands operands;
  private final boolean isKnown;

  /**
   * @param isBound whether to count the most that any path adds, as for a filter
   */
  FinalSize(Additions additions, Count initial, long elementBytes, boolean isBound) {
    this.code = additions.code();
    this.additions = additions;
    this.elementBytes = elementBytes;
    this.certain = new PathConditions(code, additions.home());
    this.operands = new CountOperands(additions, certain);
    // A test that fails leaves the slice without room, which is only right if it then stays empty.
    boolean clamps =
        !additions.areInOneLoop() && code.facts().file().languageVersion().hasMaxAndSlices();
    this.counter = new AppendCounter(additions, certain, clamps, isBound);
    ElementCount counted = counter.through(ElementCount.of(initial));
    this.total = counted != null ? counted : ElementCount.of(Count.ZERO);
    this.isKnown =
        counted != null
            && counted.count().isSimple()
            && counter.growsAgain
            && operands.areAtHand(counter.readings)
            && new LoopLimits(additions, counter, counted.count(), elementBytes).areWorthAdvising();
  }

  /** Nothing else may be asked of one that is not. */
  boolean isKnown() {
    return isKnown;
  }

  public Count count() {
    return total.count();
  }

  /** Whether the count is only the most that it can reach. */
  public boolean isBound() {
    return counter.bounds;
  }

  /** The statement before which it can be given its room. */
  public Stmt home() {
    return additions.home();
  }

  /** The offset from which it has the value that it grows from. */
  public abstract int startsAt();

  /** The count in a form that needs no condition, or null if there is none. */
  public @Nullable Count unconditional() {
    if (conditions().isEmpty()) {
      return count();
    }
    AppendCounter clamped = new AppendCounter(additions, certain, true, isBound());
    ElementCount sum = clamped.through(ElementCount.of(counter.initial));
    return sum != null && clamped.conditions.isEmpty() ? sum.count() : null;
  }

  /** Why the count may be off, or unsafe to work out early; null if it is neither. */
  public @Nullable String doubt() {
    if (isBound()) {
      return "much of the room may go unused, and a slice that gets no element is no longer nil";
    }
    String doubt = operands.doubt(counter);
    InnerSum sum = sum();
    if (doubt == null && !conditions().isEmpty() && !additions.areInOneLoop()) {
      doubt = "a part of the count may be negative";
    } else if (doubt == null && sum != null && !sum.isExactFor(additions)) {
      doubt = "the loop may stop, or change the lengths that would be added up before it";
    }
    return doubt != null
        ? doubt
        : CountProof.doubt(code, additions.statements(), counter, count(), certain, elementBytes);
  }

  /** The operand of the first loop, if it needs a variable before it can be measured. */
  public @Nullable Expr hoisted() {
    Expr call = operands.hoisted;
    return call == null || isGetter(call) ? null : call;
  }

  private boolean isGetter(Expr call) {
    return code.once(
        List.of(FinalSize.class, call.start(), call.end()),
        () -> ReadOnlyCalls.isGetter(code, call));
  }

  /** The part of the count that takes a loop to work out. */
  public @Nullable InnerSum sum() {
    return counter.sum;
  }

  /** Whether the count is more than an expression. */
  public boolean needsStatements() {
    return hoisted() != null || sum() != null;
  }

  /** Whether the count can only be read directly above the first loop. */
  public boolean staysAtLoop() {
    return operands.hoisted != null || sum() != null;
  }

  /** What has to be tested as positive before the count can be used. */
  public List<Count> conditions() {
    List<Count> open = new ArrayList<>(counter.conditions);
    open.removeIf(certain::isPositive);
    return open;
  }

  /** What is positive exactly where it grows; null if it does once the conditions hold. */
  public @Nullable Count growsIfPositive() {
    return total.isPositive() || certain.isPositive(total.sign()) ? null : total.sign();
  }

  /** The count if it is the same on every run, or hangs only on tables that never change. */
  @Nullable Long constantCount() {
    Long fixed = count().fixed();
    return fixed != null ? fixed : count().valueWith(factor -> ShortTables.lengthOf(code, factor));
  }
}
