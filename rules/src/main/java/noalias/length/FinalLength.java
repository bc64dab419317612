package noalias.length;

import java.util.ArrayList;
import java.util.List;
import noalias.facts.Local;
import noalias.facts.Role;
import noalias.inspect.Code;
import noalias.inspect.Endings;
import noalias.inspect.Exits;
import noalias.inspect.Growth;
import noalias.inspect.Interference;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.inspect.Readers;
import noalias.inspect.Write;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The length that a slice reaches, where that can be told before its first append. */
public final class FinalLength {
  /** Fewer elements than this are outgrown too seldom to be worth a line of code. */
  public static final int HANDFUL = 8;

  /** What the compiler keeps on the stack for a growing slice. */
  private static final int STACK_BUFFER_BYTES = 32;

  /** The room that an early error may leave unused, for a constant count. */
  private static final int MOST_BYTES_AT_STAKE = 64 << 10;

  /** The same for a length, as a multiple of the bytes that it measures. */
  private static final int MOST_INFLATION = 64;

  private static final int MOST_DEFINITIONS = 3;

  private final Growth growth;
  private final Code code;
  private final Stretch stretch;
  private final Tallying tally;
  private final Tallying.Amount total;
  private final Count firstCapacity;
  private final Certainties certain;
  private @Nullable Expr hoisted;
  private @Nullable String doubt;

  private FinalLength(
      Growth growth, Stretch stretch, Tallying tally, Tallying.Amount total, Count firstCapacity) {
    this.growth = growth;
    this.code = growth.code();
    this.stretch = stretch;
    this.tally = tally;
    this.total = total;
    this.firstCapacity = firstCapacity;
    this.certain = new Certainties(code, stretch.home());
  }

  /** For a borrowed slice, the number of elements that its loop adds. Null if it is not known. */
  public static @Nullable FinalLength of(Growth growth) {
    Code code = growth.code();
    Stretch stretch = Stretch.of(growth);
    if (stretch == null
        || (!growth.isBorrowed() && growth.variable().isAddressedBefore(stretch.end()))) {
      return null;
    }
    Counts counts = new Counts(code);
    Write start = stretch.start();
    Expr.Call make = start == null ? null : start.make();
    Count initial =
        make != null
            ? counts.valueOf(make.arguments().get(1))
            : start != null && start.value() instanceof Expr.Composite literal
                ? counts.lengthOf(literal)
                : Count.ZERO;
    Tallying tally = new Tallying(code, stretch.appends(), stretch.home().start());
    Tallying.Amount total =
        initial == null ? null : tally.through(stretch.statements(), Tallying.Amount.of(initial));
    if (initial == null || total == null || !total.count().isSimple() || !tally.sawLoop) {
      return null;
    }
    Count capacity = make == null ? initial : counts.valueOf(Nodes.last(make.arguments()));
    FinalLength length = new FinalLength(growth, stretch, tally, total, capacity);
    return length.readsWhatItCan() && length.endsAsPlanned() ? length : null;
  }

  /** Whether each operand has, before the first append, the value that the loops will see. */
  private boolean readsWhatItCan() {
    Stmt home = stretch.home();
    Stmt head = Nodes.unlabeled(home);
    if (growth.isBorrowed()
        && Interference.between(code, holder(), home.start(), stretch.end())
            == Interference.Change.SEEN) {
      return false;
    }
    for (Tallying.Reading reading : tally.readings) {
      Expr operand = reading.factor().operand();
      boolean isDue = isDue(reading.statement());
      if (code.identity(operand).equals(code.identity(growth.slice()))
          || (!growth.isBorrowed()
              && !growth.variable().occurrencesBetween(operand.start(), operand.end()).isEmpty())
          || !Purity.meansTheSameAt(code, operand, home.start())) {
        return false;
      } else if (!Purity.isRepeatable(code, operand)) {
        if (head instanceof Stmt.Range range && Nodes.same(range.operand().unparen(), operand)) {
          hoisted = operand;
          continue;
        } else if (!isSizeMethod(operand)) {
          return false;
        }
        distrust(code.quote(operand) + " may not give the same each time");
      }
      switch (Interference.between(code, operand, home.start(), reading.until())) {
        case SEEN -> {
          return false;
        }
        case POSSIBLE -> distrust(code.quote(operand) + " may change on the way");
        case NONE -> {}
      }
      if (isDue) {
        certain.evaluated(operand);
      } else if (certain.mayPanic(operand)) {
        distrust("reading " + code.quote(operand) + " earlier could panic");
      }
    }
    return true;
  }

  /** What a borrowed slice is part of. */
  private Expr holder() {
    return growth.slice() instanceof Expr.Selector field
        ? field.operand()
        : growth.first().call().function();
  }

  /** Whether the statement would evaluate its operands next anyway, with nothing to show before. */
  private boolean isDue(Stmt reader) {
    for (Stmt statement : stretch.statements()) {
      if (Nodes.same(Nodes.unlabeled(statement), reader)) {
        return !(reader instanceof Stmt.For loop)
            || (startsQuietly(loop)
                && !(loop.condition() instanceof Expr.Binary test
                    && !test.operator().isComparison()));
      } else if (!(statement instanceof Stmt.Assign assign) || !onlyAppends(assign)) {
        return false;
      }
    }
    return false;
  }

  private boolean startsQuietly(Stmt.For loop) {
    return loop.init() instanceof Stmt.Assign init
        && init.define()
        && init.values().stream()
            .allMatch(value -> Purity.isRepeatable(code, value) || isSizeMethod(value));
  }

  private boolean onlyAppends(Stmt.Assign assign) {
    List<Expr.Call> appends = Spans.between(stretch.appends(), assign.start(), assign.end());
    return !growth.isResult()
        && assign.targets().size() == 1
        && appends.size() == 1
        && appends.get(0).arguments().stream()
            .allMatch(argument -> Purity.isRepeatable(code, argument));
  }

  /** A method that takes nothing and gives an integer, as {@code Len} does. */
  private boolean isSizeMethod(Expr operand) {
    return operand instanceof Expr.Call call
        && call.arguments().isEmpty()
        && Purity.isInteger(code, call)
        && call.function() instanceof Expr.Selector method
        && code.facts().symbolOf(method) == null
        && Purity.isRepeatable(code, method.operand());
  }

  /** A loop that is meant to stop early has a limit, which is no length. */
  private boolean endsAsPlanned() {
    if (tally.isUpperBound) {
      distrust("some paths append fewer elements");
    }
    for (Tallying.Exit exit : tally.exits) {
      Exits.Kind kind =
          exit.statement() instanceof Stmt.Return returning
              ? Exits.of(code, returning)
              : exit.statement() instanceof Stmt.Branch ? Exits.Kind.FAILURE : Exits.Kind.ERROR;
      if (kind == Exits.Kind.SUCCESS || (kind == Exits.Kind.FAILURE && isSearched())) {
        return false;
      } else if (kind == Exits.Kind.FAILURE) {
        distrust(
            "leaving on line "
                + code.text().line(exit.statement().start())
                + " would waste the room");
      }
    }
    Long fixed = total.count().fixed();
    if (fixed != null) {
      return fixed <= Count.LARGEST
          && (tally.exits.isEmpty() || fixed * Math.max(1, elementBytes()) <= MOST_BYTES_AT_STAKE);
    }
    return tally.exits.isEmpty() ? !mayRunOutOfInput() : isInMemory();
  }

  /** A decoder stops at the end of its input, by a panic if need be, whatever count it has read. */
  private boolean mayRunOutOfInput() {
    boolean claimed = false;
    for (Factor factor : total.count().leaves()) {
      if (factor.fixed == null && factor.bytesEach == 0 && factor.kind == Factor.Kind.VALUE) {
        claimed |= isReadFromInput(factor.operand(), 0);
        if (Endings.mayRecover(code, growth.function())
            && !code.names(Builtin.RECOVER.spelling()).isEmpty()) {
          distrust("a panic that is recovered may end the loop early");
        }
      }
    }
    for (Stmt statement : claimed ? stretch.statements() : List.<Stmt>of()) {
      Stmt.Block body = Nodes.loopBody(Nodes.unlabeled(statement));
      for (Expr part : body == null ? List.<Expr>of() : Nodes.own(Expr.class, body)) {
        if (part instanceof Expr.Index
            || part instanceof Expr.Slice
            || (part instanceof Expr.Call call && consumes(call))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean consumes(Expr.Call call) {
    return call.function() instanceof Expr.Selector method
        && code.facts().symbolOf(method) == null
        && !Readers.changesNothing(code.facts(), call);
  }

  /**
   * Whether a number comes from a call with effects, or has a width that a format would give it.
   */
  private boolean isReadFromInput(Expr number, int depth) {
    if (!Purity.isRepeatable(code, number)) {
      return !isSizeMethod(number) || Nodes.same(number, hoisted);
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
        && growth.variable().occurrencesBetween(stretch.home().start(), stretch.end()).stream()
            .anyMatch(
                use ->
                    use.role() == Role.RANGED
                        || use.role() == Role.INDEXED
                        || use.role() == Role.PASSED);
  }

  /** Whether the count measures something that exists, and not a number that input may claim. */
  private boolean isInMemory() {
    for (Factor factor : total.count().leaves()) {
      if (factor.fixed == null && factor.bytesEach == 0 && !isSizeMethod(factor.operand())) {
        return false;
      } else if (factor.fixed == null
          && elementBytes() > MOST_INFLATION * Math.max(1, factor.bytesEach)) {
        distrust("an early error would leave much room unused");
      }
    }
    return true;
  }

  private long elementBytes() {
    return code.facts().sizeOf(growth.element());
  }

  private void distrust(String reason) {
    doubt = doubt == null ? reason : doubt;
  }

  public Stretch stretch() {
    return stretch;
  }

  /** The offset from which the slice has the value that it grows from. */
  public int startsAt() {
    Write start = stretch.start();
    return (start == null ? stretch.home() : start.target()).start();
  }

  public Count count() {
    return total.count();
  }

  /** Why the count may be off, or unsafe to work out early; null if it is neither. */
  public @Nullable String doubt() {
    return doubt;
  }

  /** The operand of the first loop, if it needs a variable before it can be measured. */
  public @Nullable Expr hoisted() {
    return hoisted;
  }

  public Certainties certainties() {
    return certain;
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

  /** Whether this return, or a panic, may come before the first append. */
  public boolean mayBeEmptyAt(Stmt exit) {
    return tally.exits.stream()
        .anyMatch(each -> each.mayBeEmpty() && Nodes.same(each.statement(), exit));
  }

  /** Whether the slice stays so short that there is nothing to say about it. */
  public boolean isTiny() {
    Long fixed = total.count().fixed();
    long size = elementBytes();
    return size == 0
        || (fixed != null && (fixed < HANDFUL || (size > 0 && fixed * size <= STACK_BUFFER_BYTES)));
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
    Write start = stretch.start();
    Expr.Call make = start == null ? null : start.make();
    return make != null
        && make.arguments().size() == 2
        && total.count().minus(firstCapacity).minus(firstCapacity).isZero();
  }
}
