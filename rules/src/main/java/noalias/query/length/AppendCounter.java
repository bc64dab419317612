package noalias.query.length;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import noalias.query.BlockJumps;
import noalias.query.Branches;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.TerminatingCalls;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/** Follows every path through some statements, adding up what one slice or map gets. */
final class AppendCounter {
  /** The product of more loops is too long or too large, unless they run once. */
  private static final int DEEPEST_COUNTED = 32;

  private static final ElementCount NOTHING = ElementCount.of(Count.ZERO);

  /** A factor, and the part of the code over which it must keep its value. */
  record Reading(Factor factor, Stmt statement, int until) {}

  /** What must be positive for the count to be right. */
  final List<Count> conditions = new ArrayList<>();

  Count initial = Count.ZERO;

  final List<Reading> readings = new ArrayList<>();

  /** Those of the loops that append. */
  final List<TripCount> tripCounts = new ArrayList<>();

  /** The ways out before the last append. Of a run of guards, only the first of each kind. */
  final List<Stmt> exits = new ArrayList<>();

  /** Whether some paths append a few elements fewer. */
  boolean isUpperBound;

  /** Whether the slice grows in a loop, or again after a spread of unknown size. */
  boolean growsAgain;

  /** The lengths that one loop adds up. A second such loop would be too much to read. */
  @Nullable InnerSum sum;

  /** Whether it counts the most that any path adds, however far the paths differ. */
  final boolean bounds;

  private final Additions additions;
  private final DeclarationIndex code;
  private final List<? extends Expr> appends;
  private final int start;
  private final PathConditions certain;
  private final boolean clamps;
  private final IdentityHashMap<Stmt, ElementCount> atEnd = new IdentityHashMap<>();
  private final IdentityHashMap<Stmt, ElementCount> atBreak = new IdentityHashMap<>(2);
  private final Deque<Stmt> loops = new ArrayDeque<>();
  private int met;

  private boolean hasSpread;
  private boolean failed;

  /**
   * @param clamps whether a count that may be negative is raised to 0, where it can be, and not
   *     made a condition
   */
  AppendCounter(Additions additions, PathConditions certain, boolean clamps, boolean bounds) {
    this.additions = additions;
    this.certain = certain;
    this.clamps = clamps;
    this.bounds = bounds;
    this.code = additions.code();
    this.appends = additions.nodes();
    this.start = additions.home().start();
  }

  /** Null if the paths disagree, or a loop's count is not known. */
  @Nullable ElementCount through(ElementCount before) {
    List<Stmt> statements = additions.statements();
    initial = before.count();
    Stmt first = statements.get(0);
    // One statement alone spares reading the rest of its block.
    ElementCount after =
        statements.size() == 1
            ? statement(first, before)
            : part(
                Nodes.statements(code.parent(first)),
                first.start(),
                Nodes.last(statements).end(),
                before);
    return failed || met != appends.size() ? null : after;
  }

  /** Null where no path leads on. */
  private @Nullable ElementCount sequence(List<Stmt> block, ElementCount before) {
    return block.isEmpty()
        ? before
        : part(block, block.get(0).start(), Nodes.last(block).end(), before);
  }

  /** Goes only to the statements that append or jump, since thousands of slices may share them. */
  private @Nullable ElementCount part(List<Stmt> block, int start, int end, ElementCount before) {
    BlockJumps jumps = code.jumps().among(block);
    ElementCount amount = before;
    int from = start;
    while (amount != null && !failed && from < end) {
      int place = Math.min(firstStart(appends, from), firstStart(jumps.others(), from));
      Stmt next = place < end ? block.get(Spans.indexAt(block, place)) : null;
      int until = next == null ? end : next.start();
      exits.addAll(jumps.firstsGuarded(from, until));
      amount = statement(next, amount);
      from = next == null ? end : next.end();
    }
    return amount;
  }

  private static int firstStart(List<? extends Node> nodes, int from) {
    int index = Spans.countBefore(nodes, from);
    return index < nodes.size() ? nodes.get(index).start() : Integer.MAX_VALUE;
  }

  private @Nullable ElementCount statement(@Nullable Stmt statement, ElementCount before) {
    failed |= !code.affords(1);
    if (failed) {
      return null;
    } else if (statement instanceof Stmt.Block block) {
      return sequence(block.statements(), before);
    } else if (statement instanceof Stmt.Labeled labeled) {
      return statement(labeled.statement(), before);
    } else if (statement instanceof Stmt.If choice) {
      return join(statement(choice.then(), before), statement(choice.otherwise(), before));
    } else if (statement instanceof Stmt.Branch branch) {
      return branch(branch, before);
    } else if (statement == null) {
      return before;
    }
    Stmt.Block body = Nodes.loopBody(statement);
    if (body != null) {
      return loop(statement, body, before);
    } else if (Nodes.isBreakable(statement)) {
      return clauses(statement, before);
    }
    List<? extends Expr> here = Spans.between(appends, statement.start(), statement.end());
    if (here.isEmpty()
        && (statement instanceof Stmt.Return
            || TerminatingCalls.neverReturns(code.facts(), statement))) {
      exits.add(statement);
      return null;
    }
    failed |= here.size() > 1;
    return here.isEmpty() ? before : before.plus(added(here.get(0), statement));
  }

  private ElementCount added(Expr addition, Stmt statement) {
    met++;
    growsAgain |= hasSpread;
    Count count = Count.ONE;
    if (addition instanceof Expr.Call call) {
      boolean copiesMap = !code.facts().calls(call, Builtin.APPEND);
      growsAgain |= copiesMap;
      count =
          call.spread() || copiesMap
              ? new Counts(code).lengthOf(Nodes.last(call.arguments()))
              : Count.of(call.arguments().size() - 1L);
    }
    if (count == null) {
      failed = true;
      return NOTHING;
    }
    hasSpread |= count.fixed() == null;
    read(count, statement, statement.start());
    return repeats(count, count);
  }

  private @Nullable ElementCount loop(Stmt loop, Stmt.Block body, ElementCount before) {
    if (Spans.between(appends, loop.start(), loop.end()).isEmpty()) {
      sequence(body.statements(), before);
      return before;
    }
    if (loops.size() == DEEPEST_COUNTED) {
      code.giveUp();
      failed = true;
    }
    TripCount trips = failed ? null : TripCount.of(code, loop);
    if (trips == null && !bounds) {
      failed = true;
      return before;
    }
    int firstReading = readings.size();
    int knownConditions = conditions.size();
    loops.push(loop);
    ElementCount each = join(sequence(body.statements(), NOTHING), atEnd.get(loop));
    loops.pop();
    ElementCount last = atBreak.get(loop);
    if (last != null && (each == null || each.count().isZero())) {
      // A search adds once, however long it takes.
      return before.plus(new ElementCount(last.count(), last.sign(), false));
    } else if (trips == null
        || each == null
        || (last != null && !each.count().minus(last.count()).isAtLeast(0))) {
      failed = true;
      return before;
    }
    InnerSum inner =
        sum == null && loops.isEmpty() && conditions.size() == knownConditions
            ? InnerSum.of(additions, loop, each.count())
            : null;
    List<Reading> inside = readings.subList(firstReading, readings.size());
    List<Reading> ofBody = new ArrayList<>(inside);
    inside.clear();
    readTrips(loop, trips);
    ElementCount added = repeated(trips, inner == null ? each : rest(each, inner));
    if (inner != null) {
      sum = inner;
      ofBody.removeIf(reading -> inner.each().leaves().contains(reading.factor()));
      ofBody.add(new Reading(inner.factor(), loop, loop.end()));
      added = ElementCount.of(Count.of(inner.factor()).plus(added.count()));
    }
    readings.addAll(ofBody);
    failed |= !added.count().isSimple() || !before.count().isSimple();
    return failed ? before : before.plus(added);
  }

  private static ElementCount rest(ElementCount each, InnerSum inner) {
    return ElementCount.of(each.count().minus(inner.each()));
  }

  /** A counter that was set before its loop is read only as the loop starts. */
  private void readTrips(Stmt loop, TripCount trips) {
    for (Factor factor : trips.count().leaves()) {
      boolean rereads = trips.rereads() && !Nodes.same(factor.operand(), trips.counter());
      read(Count.of(factor), loop, rereads ? loop.end() : loop.start());
    }
  }

  private ElementCount repeated(TripCount trips, ElementCount each) {
    tripCounts.add(trips);
    growsAgain = true;
    ElementCount times = repeats(trips.count(), trips.span());
    Count product = times.count().times(each.count());
    Long stride = trips.stride().fixed();
    if (stride == null || stride < 1) {
      conditions.add(trips.stride());
    }
    Count sign = each.count().isAtLeast(1) ? trips.span() : product;
    return new ElementCount(product, sign, times.isPositive() && each.isPositive());
  }

  /** A count that may be negative is clamped, or makes it a condition that it is positive. */
  private ElementCount repeats(Count count, Count span) {
    if (certain.isNonNegative(count) || certain.isPositive(span)) {
      return new ElementCount(count, span, certain.isPositive(span));
    }
    Count clamped = clamps ? count.clamped() : null;
    if (clamped != null) {
      return new ElementCount(clamped, span, false);
    }
    if (conditions.stream().noneMatch(known -> span.minus(known).isAtLeast(0))) {
      conditions.removeIf(known -> known.minus(span).isAtLeast(0));
      conditions.add(span);
    }
    return new ElementCount(count, span, true);
  }

  private void read(Count count, Stmt statement, int until) {
    for (Factor factor : count.leaves()) {
      readings.add(new Reading(factor, statement, loops.isEmpty() ? until : loops.getLast().end()));
    }
  }

  private @Nullable ElementCount clauses(Stmt choice, ElementCount before) {
    List<Node> clauses = new ArrayList<>();
    Trees.forEachChild(
        choice,
        child -> {
          if (child instanceof Stmt.Case || child instanceof Stmt.CommCase) {
            clauses.add(child);
          }
        });
    failed |= !code.affords(clauses.size());
    boolean takesOne = choice instanceof Stmt.Select;
    ElementCount after = null;
    for (Node clause : clauses) {
      takesOne |= clause instanceof Stmt.Case tested && tested.values().isEmpty();
      after = join(after, sequence(Nodes.statements(clause), before));
    }
    return join(join(after, atEnd.get(choice)), takesOne ? null : before);
  }

  private @Nullable ElementCount branch(Stmt.Branch branch, ElementCount before) {
    if (branch.kind() == Stmt.BranchKind.FALLTHROUGH) {
      Node choice = Objects.requireNonNull(code.enclosing(branch));
      failed |= !Spans.between(appends, choice.start(), choice.end()).isEmpty();
      return null;
    }
    Stmt target = Branches.target(code, branch);
    Stmt counted = loops.peek();
    if (target != null && target.start() < start) {
      exits.add(branch);
      return null;
    }
    boolean cutsShort =
        target == null
            || (counted != null
                && (target.start() < counted.start()
                    || (target.start() == counted.start()
                        && branch.kind() == Stmt.BranchKind.BREAK)));
    if (cutsShort && bounds && target != null && counted != null) {
      isUpperBound = true;
      atBreak.put(counted, Objects.requireNonNull(join(atBreak.get(counted), before)));
      return null;
    }
    failed |= cutsShort;
    ElementCount joined = target == null || cutsShort ? null : join(atEnd.get(target), before);
    if (joined != null) {
      atEnd.put(target, joined);
    }
    return null;
  }

  private @Nullable ElementCount join(@Nullable ElementCount a, @Nullable ElementCount b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    Count difference = a.count().minus(b.count());
    if (difference.isZero()) {
      return a;
    }
    // In a loop this is a filter, whose bound can be far too high.
    failed |= !bounds && (!loops.isEmpty() || !difference.isNumber());
    isUpperBound = true;
    ElementCount more = difference.isAtLeast(0) ? a : b;
    failed |= !difference.isAtLeast(0) && !Count.ZERO.minus(difference).isAtLeast(0);
    return new ElementCount(more.count(), more.sign(), a.isPositive() && b.isPositive());
  }
}
