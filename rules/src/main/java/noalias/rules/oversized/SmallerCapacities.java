package noalias.rules.oversized;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import noalias.finding.HotLine;
import noalias.finding.Message;
import noalias.fix.Fix;
import noalias.fix.rewrite.CapacityGuard;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.profile.match.SourceDeclaration;
import noalias.query.ArraySizes;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.Purity;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * The fixes that give a {@code make} less room. Where it can, a slice that outgrows the new
 * capacity goes straight to the old one, and so pays only for one small array more.
 */
final class SmallerCapacities {
  /** The parts of the capacity that are tried, the smallest first. */
  private static final List<Integer> DIVISORS = List.of(16, 4, 2);

  private static final int MOST_TRIALS = 2;
  private static final int MOST_GUARDS = 3;

  /** A guard is not worth its lines for a smaller array. */
  private static final int LEAST_GUARDED_BYTES = 1024;

  /** No length may take more than so many times the bytes that it takes today, plus the slack. */
  private static final int MOST_TIMES = 3;

  private static final int SLACK = 64;

  /** By this many times the old capacity, both grow alike. */
  private static final int REPLAYED = 64;

  private final HotLine hot;
  private final Expr.Call make;
  private final long capacity;
  private final ArraySizes arrays;
  private final MadeSlice slice;

  SmallerCapacities(
      HotLine hot, Expr.Call make, long capacity, ArraySizes arrays, MadeSlice slice) {
    this.hot = hot;
    this.make = make;
    this.capacity = capacity;
    this.arrays = arrays;
    this.slice = slice;
  }

  /** The likeliest first. */
  List<Fix> fixes() {
    if (slice.neverGrows()) {
      return Stream.ofNullable(fix(0, List.of())).toList();
    }
    List<Place> appends = slice.appends();
    boolean guarded =
        arrays.bytesOf(capacity) >= LEAST_GUARDED_BYTES
            && !appends.isEmpty()
            && appends.size() <= MOST_GUARDS
            && appends.stream().allMatch(this::mayBeGuarded)
            && slice.hasNoOtherStart()
            && hot.justifiesLongFix();
    return DIVISORS.stream()
        .map(divisor -> Long.highestOneBit(capacity / divisor))
        .filter(room -> room > 0 && (guarded || isBounded(room, appends)))
        .map(room -> fix(room, guarded ? appends : List.of()))
        .filter(Objects::nonNull)
        .limit(MOST_TRIALS)
        .toList();
  }

  /** Several elements at once can make arrays of any size, so the first growth must get there. */
  private boolean isBounded(long room, List<Place> appends) {
    if (!appends.stream().allMatch(each -> "1".equals(added(each)))) {
      return arrays.grow(room, room + 1) >= capacity;
    }
    for (long full = room; full < REPLAYED * capacity; full = arrays.grow(full, full + 1)) {
      if (bytesAt(room, full + 1) > MOST_TIMES * bytesAt(capacity, full + 1) + SLACK) {
        return false;
      }
    }
    return true;
  }

  private long bytesAt(long start, long length) {
    long bytes = arrays.bytesOf(start);
    for (long room = start; room < length; bytes += arrays.bytesOf(room)) {
      room = arrays.grow(room, room + 1);
    }
    return bytes;
  }

  private boolean mayBeGuarded(Place append) {
    DeclarationIndex code = append.code();
    Expr operand = (Expr) append.node();
    Stmt statement = code.listed(operand);
    return code.text() == hot.declaration().text()
        && slice.isHolder(append)
        && added(append) != null
        && Purity.isRepeatable(code, operand)
        && statement instanceof Stmt.Assign assign
        && assign.targets().size() == 1
        && Nodes.same(assign.values().get(0), code.user(operand));
  }

  /** How many elements an append adds, as code. Null if that cannot be evaluated beforehand. */
  private static @Nullable String added(Place append) {
    DeclarationIndex code = append.code();
    if (!(code.user((Expr) append.node()) instanceof Expr.Call call)) {
      return null;
    }
    Expr last = Nodes.last(call.arguments());
    if (!call.spread()) {
      return Integer.toString(call.arguments().size() - 1);
    }
    return Purity.isRepeatable(code, last) && !code.facts().isNil(last)
        ? "len(" + code.source(last) + ")"
        : null;
  }

  private @Nullable Fix fix(long room, List<Place> guarded) {
    Map<SourceDeclaration, Rewrite> rewrites = new LinkedHashMap<>();
    Function<DeclarationIndex, Rewrite> rewriteOf =
        code ->
            rewrites.computeIfAbsent(
                hot.hotspots().sourceIndex().bodyOf(code), unused -> new Rewrite(code));
    if (!resize(hot.declaration().code(), rewriteOf.apply(hot.declaration().code()), make, room)) {
      return null;
    }
    for (Place append : guarded) {
      if (!guard(append, rewriteOf.apply(append.code()), room)) {
        return null;
      }
    }
    String title =
        "give " + Message.code(slice.name()) + " a capacity of " + room + ", not " + capacity;
    return hot.fix(rewrites, title);
  }

  /**
   * Replaces the last argument of a make, or drops it for 0. False if that would lose something.
   */
  static boolean resize(DeclarationIndex code, Rewrite rewrite, Expr.Call make, long room) {
    List<Expr> arguments = make.arguments();
    Expr old = Nodes.last(arguments);
    if (room > 0) {
      rewrite.replace(old, Long.toString(room));
    } else {
      rewrite.replace(arguments.get(arguments.size() - 2).end(), old.end(), "");
    }
    return rewrite.comments().isPlain(make) && !Purity.mayHoldLastUse(code, old, arguments.get(0));
  }

  private boolean guard(Place append, Rewrite rewrite, long room) {
    DeclarationIndex code = append.code();
    Expr operand = (Expr) append.node();
    Stmt statement = Objects.requireNonNull(code.listed(operand));
    if (!rewrite.spreadOut(statement)) {
      return false;
    }
    CapacityGuard guard = new CapacityGuard(rewrite, code.source(operand), statement);
    String added = Objects.requireNonNull(added(append));
    String overflows =
        added.equals("1")
            ? guard.length() + " == " + room
            : Spacing.ofArgument(guard.length() + "+" + added) + " > " + room;
    String comment = "// Most stay within %d entries. A longer one gets room for %d at once.";
    rewrite.insertBefore(statement, comment.formatted(room, capacity));
    guard.assign(
        guard.capacity() + " == " + room + " && " + overflows,
        guard.copied(code.facts().typeOf(operand), Long.toString(capacity)));
    return true;
  }
}
