package noalias.profile.growth;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import noalias.query.ArraySizes;

/**
 * Ranks the policies that save the profiled slices bytes, and cannot cost other slices much.
 *
 * <p>How often a length was seen says how much is at stake, and nothing of how likely it is on
 * another input. So the replay's bound holds for every policy, however sure the profile looks.
 *
 * @param benchmarks the histograms of each benchmark alone, with the bytes that it may lose
 * @param buffered how many slices may lose a stack buffer, those that no histogram shows included
 * @param liveShare the share of the live heap that is these slices, if most of them stay alive
 */
public record PolicySearch(
    GrowthReplay replay,
    List<SizeHistogram> histograms,
    Map<SizeHistogram, Double> benchmarks,
    double buffered,
    double liveShare) {
  /** A slice has proved long once it has this many elements, and this many bytes. */
  private static final int LONG = 16;

  private static final int LONG_BYTES = 128;

  /** No constant asks for a larger array. */
  private static final long MOST_LEAP_BYTES = 64 << 10;

  /** A larger array would stay on the stack too, but is cleared on every call. */
  private static final long MOST_STACK_BYTES = 1 << 10;

  /** A first capacity is this at most, or twice that if slices of several lengths were seen. */
  private static final int SMALL = 4;

  /** A slice that has not proved long may leap to an array of this size at most. */
  private static final int SMALL_BYTES = 512;

  private static final int SEVERAL = 3;

  /** The live heap may grow by this share on the worst input. */
  private static final double MOST_MORE_LIVE = 0.1;

  /** A later option must save this many times as much as an earlier, to be ranked above it. */
  private static final double CLEARLY = 1.1;

  /** A saving of fewer standard deviations may be the luck of sampling. */
  private static final double DEVIATIONS = 1.5;

  /** Sampling may miss so many times its rate in short slices, which a constant costs. */
  private static final int UNSEEN_SAMPLES = 4;

  /** Those of the policies that pay, the best first. */
  public List<Saving> rank(List<GrowthPolicy> policies) {
    List<Saving> savings = new ArrayList<>();
    for (GrowthPolicy policy : policies) {
      Saving saving = savingOf(policy);
      if (pays(saving) && isHarmless(policy)) {
        int place = 0;
        while (place < savings.size() && saving.net() <= CLEARLY * savings.get(place).net()) {
          place++;
        }
        savings.add(place, saving);
      }
    }
    return savings;
  }

  private Saving savingOf(GrowthPolicy policy) {
    boolean keepsBuffer = policy.kind() == GrowthPolicy.Kind.STACK;
    return Saving.of(policy, replay, histograms)
        .less(keepsBuffer ? 0 : buffered * replay.bufferCost());
  }

  private boolean pays(Saving saving) {
    double variance = histograms.stream().mapToDouble(SizeHistogram::variance).sum();
    long rate = histograms.stream().mapToLong(SizeHistogram::rate).max().orElse(1);
    boolean guesses = saving.policy().kind() == GrowthPolicy.Kind.LEAP && rate > 1;
    double chance = DEVIATIONS * Math.sqrt(variance) + (guesses ? UNSEEN_SAMPLES * rate : 0);
    return saving.least() > 0 && saving.net() > chance;
  }

  private boolean isHarmless(GrowthPolicy policy) {
    for (Map.Entry<SizeHistogram, Double> each : benchmarks.entrySet()) {
      if (Saving.of(policy, replay, List.of(each.getKey())).least() < -each.getValue()) {
        return false;
      }
    }
    return replay.isBounded(policy)
        && (liveShare == 0 || liveShare * (replay.mostLiveFactor(policy) - 1) <= MOST_MORE_LIVE);
  }

  /** Between powers of two, for slices too short to keep doubling. The latest leap first. */
  public List<GrowthPolicy> leaps() {
    long size = replay.arrays().size();
    List<GrowthPolicy> leaps = new ArrayList<>();
    for (long to : powersOfTwo(Math.min(2 * longest() - 1, MOST_LEAP_BYTES / size))) {
      for (long from : powersOfTwo(Math.min(to / 4, ArraySizes.DOUBLING_ENDS - 1))) {
        boolean isLong = from >= LONG && from * size >= LONG_BYTES;
        // A profile cannot count the arrays that share a tiny block.
        boolean isCounted = from >= SMALL && from * size > ArraySizes.TINY_BLOCK;
        if (isLong || (isCounted && to * size <= SMALL_BYTES)) {
          leaps.add(GrowthPolicy.leap(from, to));
        }
      }
    }
    leaps.sort(Comparator.comparingLong(GrowthPolicy::from).reversed());
    return leaps;
  }

  /** The smallest first. */
  public List<GrowthPolicy> firstCapacities() {
    long lengths = paths().stream().map(GrowthPath::most).distinct().count();
    return powersOfTwo(Math.min(longest(), lengths >= SEVERAL ? 2 * SMALL : SMALL)).stream()
        .map(capacity -> GrowthPolicy.leap(0, capacity))
        .toList();
  }

  /** The smallest first. */
  public List<GrowthPolicy> stackCapacities() {
    return powersOfTwo(Math.min(2 * longest() - 1, MOST_STACK_BYTES / replay.arrays().size()))
        .stream()
        .map(GrowthPolicy::onStack)
        .toList();
  }

  /** The middle half of the slices that outgrew a capacity, the shortest first. */
  public List<GrowthPath> usualPaths(long capacity) {
    List<GrowthPath> longer = new ArrayList<>(paths());
    boolean passed = longer.stream().anyMatch(path -> path.least() > capacity);
    longer.removeIf(path -> passed && path.least() <= capacity);
    longer.sort(Comparator.comparingLong(GrowthPath::most));
    double all = longer.stream().mapToDouble(GrowthPath::slices).sum();
    List<GrowthPath> usual = new ArrayList<>();
    double shorter = 0;
    for (GrowthPath path : longer) {
      if (shorter <= all * 3 / 4 && shorter + path.slices() > all / 4) {
        usual.add(path);
      }
      shorter += path.slices();
    }
    return usual;
  }

  /** Of the slices that passed the end of doubling, those that allocated most in all. */
  public GrowthPath costliestPath() {
    return Collections.max(
        paths(),
        Comparator.comparing((GrowthPath path) -> path.least() > ArraySizes.DOUBLING_ENDS)
            .thenComparingDouble(path -> path.slices() * (double) path.bytes()));
  }

  private long longest() {
    return paths().stream().mapToLong(GrowthPath::most).max().orElse(0);
  }

  private List<GrowthPath> paths() {
    return histograms.stream().flatMap(histogram -> histogram.growthPaths().stream()).toList();
  }

  private static List<Long> powersOfTwo(long most) {
    List<Long> powers = new ArrayList<>();
    for (long power = 2; power <= most; power *= 2) {
      powers.add(power);
    }
    return powers;
  }
}
