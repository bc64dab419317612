package noalias.profile.growth;

import static noalias.site.storage.GrownSlice.BUFFER_BYTES;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import noalias.query.ArraySizes;

/**
 * Replays the growth of one slice with and without a policy, at every length.
 *
 * @param viaGrow whether room is made by slices.Grow, which rounds up as append does, or by make
 * @param starts the capacities that the slice is known to start with
 * @param mayStartAnywhere whether it may also have a capacity that the code does not show
 * @param buffered whether its first elements are on the stack today, which a policy may end
 */
public record GrowthReplay(
    ArraySizes arrays,
    boolean viaGrow,
    Set<Long> starts,
    boolean mayStartAnywhere,
    boolean buffered) {
  /** At no length may a policy take more than this many times today's bytes, plus the slack. */
  private static final int MOST_TIMES = 3;

  private static final int SLACK = 64;

  /** Beyond this, size classes no longer matter and the pattern of growth repeats. */
  private static final long REPLAYED_BYTES = 1L << 26;

  /** By this many times its first capacity, a slice costs much what it would from empty. */
  private static final int AFTER_START = 16;

  /** What a slice has allocated in all, and the size of its last array. */
  record Cost(long bytes, long last) {}

  /** What a slice of one length allocates today, and what it would with a policy. */
  public record Regret(long length, long today, long after) {
    private double ratio() {
      return (double) after / (double) (MOST_TIMES * today + SLACK);
    }
  }

  /** The same for another shape of generic code. */
  GrowthReplay of(ArraySizes other) {
    return new GrowthReplay(other, viaGrow, starts, mayStartAnywhere, buffered);
  }

  /** The cost from each length on at which it changes, for a slice that starts with a capacity. */
  NavigableMap<Long, Cost> costs(GrowthPolicy policy, long start, long longest) {
    NavigableMap<Long, Cost> costs = new TreeMap<>(Map.of(0L, new Cost(0, 0)));
    long bytes = 0;
    for (long capacity = start; capacity < longest; ) {
      long length = capacity + 1;
      long wanted = policy.wantedAfter(capacity);
      if (wanted == 0) {
        capacity = arrays.grow(capacity, length);
      } else {
        capacity = viaGrow && capacity > 0 ? arrays.grow(capacity, wanted) : wanted;
      }
      bytes += arrays.bytesOf(capacity);
      costs.put(length, new Cost(bytes, arrays.bytesOf(capacity)));
    }
    return costs;
  }

  /** Whether no length takes more than three times the bytes that it takes today, plus 64. */
  boolean isBounded(GrowthPolicy policy) {
    // Nothing was paid for an unknown start, so the worst are the first that the policy applies to.
    LongStream unknown =
        mayStartAnywhere
            ? LongStream.rangeClosed(policy.from(), 2 * policy.from())
            : LongStream.of();
    Stream<Long> known =
        Stream.concat(starts.stream(), Stream.of(0L).filter(any -> mayStartAnywhere));
    return known.allMatch(start -> worst(policy, start, 0, longest()).ratio() <= 1)
        && unknown.allMatch(
            start -> worst(policy, start, 0, AFTER_START * (start + 1)).ratio() <= 1);
  }

  /**
   * The same for a leap to an input's length, whatever that is, by a slice that has passed both a
   * part of it and a floor.
   */
  public boolean isBoundedForEveryInput(int part, long floor) {
    // The worst input is the longest that a full slice of some capacity still leaps for.
    return costs(GrowthPolicy.NONE, 0, longest() / part).keySet().stream()
        .map(length -> length - 1)
        .allMatch(full -> full <= floor || isBounded(GrowthPolicy.leap(full, full * part - 1)));
  }

  /** The length past the stack buffer that comes nearest to the bound, from the least start. */
  public Regret worst(GrowthPolicy policy) {
    return worst(policy, starts.stream().min(Long::compare).orElse(0L), bufferLength(), longest());
  }

  private Regret worst(GrowthPolicy policy, long start, long above, long longest) {
    boolean onStack = policy.kind() == GrowthPolicy.Kind.STACK;
    NavigableMap<Long, Cost> today = costs(GrowthPolicy.NONE, startToday(start), longest);
    Regret worst = new Regret(0, 0, 0);
    // Today's cost only rises with the length, so the worst is where the policy allocates.
    for (Map.Entry<Long, Cost> step :
        costs(policy, onStack ? policy.to() : start, longest).tailMap(above, false).entrySet()) {
      long length = step.getKey();
      Regret regret = new Regret(length, at(today, length).bytes, step.getValue().bytes);
      worst = regret.after > regret.today && regret.ratio() > worst.ratio() ? regret : worst;
    }
    return worst;
  }

  /** The most times that the policy makes a slice's last array as large as it is today. */
  double mostLiveFactor(GrowthPolicy policy) {
    NavigableMap<Long, Cost> today = costs(GrowthPolicy.NONE, 0, longest());
    return costs(policy, 0, longest()).tailMap(1L).entrySet().stream()
        .mapToDouble(step -> (double) step.getValue().last / at(today, step.getKey()).last)
        .max()
        .orElse(1);
  }

  /** Whether a slice that grows an element at a time is always full at that length. */
  public boolean isFullAt(long length) {
    return !mayStartAnywhere
        && starts.stream()
            .allMatch(start -> costs(GrowthPolicy.NONE, start, length + 1).containsKey(length + 1));
  }

  /** What a slice allocates for the elements that a stack buffer would have held. */
  public long bufferCost() {
    long length = bufferLength();
    return at(costs(GrowthPolicy.NONE, 0, length), length).bytes;
  }

  /** How many elements fit the stack buffer; 0 without one. */
  public long bufferLength() {
    return buffered ? BUFFER_BYTES / arrays.size() : 0;
  }

  private long longest() {
    return REPLAYED_BYTES / arrays.size();
  }

  private long startToday(long start) {
    return start == 0 ? bufferLength() : start;
  }

  static Cost at(NavigableMap<Long, Cost> costs, long length) {
    return costs.floorEntry(length).getValue();
  }
}
