package noalias.profile.growth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noalias.query.ArraySizes;
import org.junit.jupiter.api.Test;

/** Checks every policy that the search accepts against appends made one at a time. */
class PolicySearchTest {
  private static final int[] SIZES = {1, 2, 4, 8, 12, 16, 24, 40, 104, 600};
  private static final int LONGEST = 20_000;
  private static final ArraySizes WORDS = new ArraySizes(8, true);

  /** What a slice has allocated at each length, with the test that a fix would write. */
  private static long[] costs(GrowthReplay replay, GrowthPolicy policy, long start) {
    ArraySizes arrays = replay.arrays();
    long[] costs = new long[LONGEST + 1];
    long capacity = policy.kind() == GrowthPolicy.Kind.STACK ? policy.to() : start;
    for (int n = 0; n < LONGEST; n++) {
      long wanted =
          switch (policy.kind()) {
            case NONE, STACK -> 0;
            case DOUBLE -> n == capacity && (replay.viaGrow() || n >= 256) ? 2L * n : 0;
            case LEAP -> n == capacity && n >= policy.from() && n < policy.to() ? policy.to() : 0;
          };
      long before = capacity;
      if (wanted > capacity) {
        capacity = replay.viaGrow() && n > 0 ? arrays.grow(capacity, wanted) : wanted;
      } else if (n == capacity) {
        capacity = arrays.grow(capacity, n + 1);
      }
      costs[n + 1] = costs[n] + (capacity > before ? arrays.bytesOf(capacity) : 0);
    }
    return costs;
  }

  /** {@code kept} of the slices of each length stay alive. */
  private static SizeHistogram histogram(ArraySizes arrays, int copies, int kept, int... lengths) {
    NavigableMap<Long, Long> objects = new TreeMap<>();
    Map<Long, Long> live = new HashMap<>();
    for (int length : lengths) {
      long capacity = 0;
      while (capacity < length) {
        capacity = arrays.grow(capacity, capacity + 1);
        boolean packed = !arrays.pointers() && arrays.bytesOf(capacity) == 8;
        objects.merge(
            packed ? 16 : arrays.bytesOf(capacity), packed ? copies / 2L : copies, Long::sum);
      }
      live.merge(arrays.bytesOf(capacity), (long) kept, Long::sum);
    }
    return new SizeHistogram(
        new SizeHistogram.Appends(arrays, GrowthStep.ELEMENTS, 1, false), objects, live, 1);
  }

  private static PolicySearch search(SizeHistogram histogram, double liveShare) {
    GrowthReplay replay = new GrowthReplay(histogram.arrays(), true, Set.of(0L), false, false);
    return new PolicySearch(replay, List.of(histogram), Map.of(), 0, liveShare);
  }

  private static List<Saving> accepted(PolicySearch search) {
    return search.rank(
        Stream.of(
                List.of(GrowthPolicy.DOUBLE),
                search.leaps(),
                search.firstCapacities(),
                search.stackCapacities())
            .flatMap(List::stream)
            .toList());
  }

  @Test
  void everyPolicySavesOnTheProfileAndIsBoundedAtEveryLength() {
    Set<GrowthPolicy.Kind> kinds = new HashSet<>();
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      int size = SIZES[random.nextInt(SIZES.length)];
      ArraySizes arrays = new ArraySizes(size, size % 8 == 0 && random.nextBoolean());
      double scale = Math.exp(1 + 8 * random.nextDouble());
      int[] lengths =
          random
              .doubles(1 + random.nextInt(6))
              .mapToInt(x -> (int) (2 + scale * (1 + x)))
              .toArray();
      boolean anywhere = random.nextInt(3) == 0;
      GrowthReplay replay =
          new GrowthReplay(arrays, random.nextBoolean(), Set.of(0L), anywhere, false);
      PolicySearch search =
          new PolicySearch(replay, List.of(histogram(arrays, 2, 0, lengths)), Map.of(), 0, 0);
      for (Saving saving : accepted(search)) {
        GrowthPolicy policy = saving.policy();
        String what = "seed " + seed + ": " + policy;
        long[] today = costs(replay, GrowthPolicy.NONE, 0);
        long[] after = costs(replay, policy, 0);
        assertTrue(IntStream.of(lengths).mapToLong(n -> today[n] - after[n]).sum() > 0, what);
        assertBounded(replay, policy, 0, what);
        for (int i = 0; anywhere && policy.kind() != GrowthPolicy.Kind.STACK && i < 3; i++) {
          assertBounded(replay, policy, random.nextInt(2 * (int) policy.from() + 3), what);
        }
        kinds.add(policy.kind());
      }
    }
    assertEquals(3, kinds.size());
  }

  private static void assertBounded(
      GrowthReplay replay, GrowthPolicy policy, long start, String what) {
    long[] today = costs(replay, GrowthPolicy.NONE, start);
    long[] after = costs(replay, policy, start);
    OptionalInt broken =
        IntStream.range(0, LONGEST).filter(n -> after[n] > 3 * today[n] + 64).findFirst();
    assertEquals(OptionalInt.empty(), broken, what + " from capacity " + start);
  }

  @Test
  void repeatingAnInputDoesNotMakeItsPoliciesBolder() {
    assertEquals(
        accepted(search(histogram(WORDS, 2, 0, 500), 0)).stream().map(Saving::policy).toList(),
        accepted(search(histogram(WORDS, 2_000_000, 0, 500), 0)).stream()
            .map(Saving::policy)
            .toList());
  }

  @Test
  void whatAFixSaysOfItsWorstLengthIsTrue() {
    GrowthReplay replay = search(histogram(WORDS, 2, 0, 500), 0).replay();
    GrowthPolicy leap = GrowthPolicy.leap(32, 256);
    long today = costs(replay, GrowthPolicy.NONE, 0)[33];
    assertEquals(
        new GrowthReplay.Regret(33, today, costs(replay, leap, 0)[33]), replay.worst(leap));
  }

  @Test
  void spareRoomCountsWhereSlicesStayAlive() {
    List<GrowthPolicy> doubling = List.of(GrowthPolicy.DOUBLE);
    Saving dead = search(histogram(WORDS, 2, 0, 5000), 0).rank(doubling).get(0);
    Saving alive = search(histogram(WORDS, 2, 2, 5000), 0.01).rank(doubling).get(0);
    assertTrue(alive.net() < dead.net());
    assertEquals(List.of(), search(histogram(WORDS, 2, 2, 5000), 0.5).rank(doubling));
  }

  @Test
  void noFirstCapacityIsChosenWhereMostSlicesHaveOneElement() {
    PolicySearch search = search(histogram(WORDS, 100, 0, 1, 1, 1, 1, 1, 1, 2), 0);
    assertFalse(search.firstCapacities().isEmpty());
    assertEquals(List.of(), search.rank(search.firstCapacities()));
  }

  @Test
  void anAppendThatNeverOutgrowsGetsNoShare() {
    SizeHistogram histogram = histogram(WORDS, 10, 0, 1, 4);
    OutgrownShares<String> shares =
        new OutgrownShares<>(
            histogram,
            Map.of("once", Map.of(8L, 10L), "often", Map.of(8L, 10L, 16L, 10L, 32L, 10L)));
    assertEquals(0, shares.of("once", 8));
    assertEquals(1, shares.of("often", 8));
  }
}
