package noalias.profile.growth;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import noalias.query.ArraySizes;

/** The slices that a change of sizing would touch, and what they would then allocate. */
public final class PolicyReplay {
  /** The lengths that are tried between the bounds of a climb, less one. */
  private static final int STEPS = 4;

  private static final double DEVIATIONS = 1.5;
  private static final int MUCH_MORE = 4;
  private static final int TRIFLE = 512;
  private static final double MOST_OVERCHARGED = 0.2;

  /** {@code paid} is what each allocates today. */
  private record Cohort(SizeHistogram histogram, GrowthPath growthPath, long start, long paid) {}

  private final List<Cohort> policyReplay = new ArrayList<>();
  private final Map<PolicyReplay, Double> spared = new HashMap<>();
  private final boolean viaGrow;
  private double variance;
  private boolean losesBuffer;
  private boolean firstIsFree;

  /** {@code viaGrow} tells whether the code can call slices.Grow. */
  public PolicyReplay(boolean viaGrow) {
    this.viaGrow = viaGrow;
  }

  /**
   * Adds a histogram's slices, and as many short ones as its sampling may have missed.
   *
   * @param bufferBytes how much of each is on the stack now, and may not be after a change
   */
  public void add(SizeHistogram histogram, int bufferBytes) {
    losesBuffer = bufferBytes > 0;
    variance += histogram.variance();
    for (GrowthPath growthPath : histogram.growthPaths()) {
      long start =
          growthPath.start() * histogram.arrays().size() <= bufferBytes ? 0 : growthPath.start();
      policyReplay.add(new Cohort(histogram, growthPath, start, growthPath.bytes()));
    }
    if (!histogram.isExact() && !histogram.growthPaths().isEmpty()) {
      addUnsampled(histogram);
    }
  }

  private void addUnsampled(SizeHistogram histogram) {
    ArraySizes arrays = histogram.arrays();
    List<Long> longest = histogram.growthPaths().get(0).sizes();
    long paid = 0;
    for (long size = arrays.after(0);
        size < longest.get(longest.size() - 1) / 2;
        size = arrays.after(size)) {
      paid += size;
      addShort(histogram, arrays.capacityOf(size), paid, histogram.unseenSlices(size));
    }
  }

  /**
   * Adds slices that are made with a capacity, which a new first capacity replaces.
   *
   * @param grown the histograms of those that outgrew it
   * @param kind a histogram with the element of the others
   */
  public void addReplacing(
      List<SizeHistogram> grown, SizeHistogram kind, long capacity, double made) {
    long firstBytes = kind.arrays().bytesOf(capacity);
    double stayed = made;
    for (SizeHistogram histogram : grown) {
      variance += histogram.variance();
      for (GrowthPath growthPath : histogram.growthPaths()) {
        policyReplay.add(new Cohort(histogram, growthPath, 0, firstBytes + growthPath.bytes()));
        stayed -= growthPath.slices();
      }
    }
    addShort(kind, capacity, firstBytes, Math.max(0, stayed));
  }

  /**
   * Adds slices that the histogram does not show, and that each allocate {@code paid} bytes today.
   */
  public void addShort(SizeHistogram histogram, long length, long paid, double slices) {
    if (slices > 0) {
      policyReplay.add(
          new Cohort(histogram, new GrowthPath(List.of(), 0, length, length, slices), 0, paid));
    }
  }

  /** From now on, a first array is taken to be on the stack. */
  public PolicyReplay onStack() {
    firstIsFree = true;
    spared.clear();
    return this;
  }

  /** Some of these slices, which together may pay no more than that many bytes for a sizing. */
  public void spare(PolicyReplay part, double bytes) {
    spared.put(part, bytes);
  }

  /** Whether no part pays for the others' gain, nor do many short slices for a few long ones. */
  boolean sparesAll(CapacityPolicy sizing) {
    double all = 0;
    double overcharged = 0;
    for (Cohort cohort : policyReplay) {
      double seen = cohort.growthPath.sizes().isEmpty() ? 0 : cohort.growthPath.slices();
      all += seen;
      overcharged +=
          cost(sizing, cohort, cohort.growthPath.most()) > MUCH_MORE * cohort.paid + TRIFLE
              ? seen
              : 0;
    }
    if (overcharged > all * MOST_OVERCHARGED && !firstIsFree) {
      return false;
    }
    for (Map.Entry<PolicyReplay, Double> part : spared.entrySet()) {
      if (part.getKey().savingOf(sizing).expected() < -part.getValue()) {
        return false;
      }
    }
    return true;
  }

  public Saving savingOf(CapacityPolicy sizing) {
    double expected = 0;
    double least = 0;
    for (Cohort cohort : policyReplay) {
      GrowthPath growthPath = cohort.growthPath;
      double sum = 0;
      long worst = 0;
      for (int step = 0; step <= STEPS; step++) {
        long cost =
            cost(
                sizing,
                cohort,
                growthPath.least() + (growthPath.most() - growthPath.least()) * step / STEPS);
        cost -=
            firstIsFree && cohort.start == 0
                ? cohort.histogram.arrays().bytesOf(sizing.first())
                : 0;
        sum += cost;
        worst = Math.max(worst, cost);
      }
      // Slices that no histogram shows can only speak against a sizing.
      double most = growthPath.sizes().isEmpty() ? 0 : Double.POSITIVE_INFINITY;
      expected += growthPath.slices() * Math.min(most, cohort.paid - sum / (STEPS + 1));
      least += growthPath.slices() * Math.min(most, (double) (cohort.paid - worst));
    }
    return new Saving(sizing, expected, least);
  }

  private long cost(CapacityPolicy sizing, Cohort cohort, long length) {
    ArraySizes arrays = cohort.histogram.arrays();
    boolean sized = sizing.first() > 0 && cohort.start == 0;
    boolean leaps =
        sizing.leapAt() > 0 && length > sizing.leapAt() && cohort.start <= sizing.leapAt();
    boolean doubles = sizing.doubles() && length > ArraySizes.DOUBLING_ENDS;
    if (!sized && !leaps && !doubles && !losesBuffer) {
      return cohort.paid;
    }
    if (cohort.histogram.stride() == GrowthStep.ELEMENTS || doubles) {
      return sizing.cost(arrays, cohort.start, length, cohort.histogram.batch(), viaGrow);
    }
    // A spread's later arrays hang on what is spread, so they are taken to stay as they were.
    long bytes = arrays.bytesOf(sizing.first());
    for (long size : length > sizing.first() ? cohort.growthPath.sizes() : List.<Long>of()) {
      bytes += size > arrays.bytesOf(sizing.first()) ? size : 0;
    }
    // But for the last, which may now be as large as any that append gives for that length.
    long last = length > sizing.first() ? arrays.bytesOf(arrays.grow(length - 1, length)) : 0;
    return bytes + Math.max(0, last - arrays.bytesOf(cohort.growthPath.most())) / 2;
  }

  /** A saving of fewer bytes may be the luck of sampling. */
  double chance() {
    return DEVIATIONS * Math.sqrt(variance);
  }

  /** The capacities at which slices ended. */
  NavigableSet<Long> ends() {
    NavigableSet<Long> ends = new TreeSet<>();
    for (Cohort cohort : policyReplay) {
      if (!cohort.growthPath.sizes().isEmpty()) {
        ends.add(cohort.growthPath.most());
      }
    }
    return ends;
  }

  /** Of the largest element. */
  long elementSize() {
    long size = 1;
    for (Cohort cohort : policyReplay) {
      size = Math.max(size, cohort.histogram.arrays().size());
    }
    return size;
  }

  boolean allAddOneElement() {
    for (Cohort cohort : policyReplay) {
      if (cohort.histogram.stride() != GrowthStep.ELEMENTS || cohort.histogram.batch() > 1) {
        return false;
      }
    }
    return true;
  }
}
