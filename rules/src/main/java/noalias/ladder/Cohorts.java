package noalias.ladder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The slices that a change of sizing would touch, and what they would then allocate. */
public final class Cohorts {
  /** The lengths that are tried between the bounds of a climb, less one. */
  private static final int STEPS = 4;

  /** {@code paid} is what each allocates today. */
  private record Cohort(Ladder ladder, Climb climb, long start, long paid) {}

  private final List<Cohort> cohorts = new ArrayList<>();
  private final Map<Cohorts, Double> spared = new HashMap<>();
  private final boolean viaGrow;
  private boolean losesBuffer;
  private boolean firstIsFree;

  /** {@code viaGrow} tells whether the code can call slices.Grow. */
  public Cohorts(boolean viaGrow) {
    this.viaGrow = viaGrow;
  }

  /**
   * Adds a ladder's slices, and as many short ones as its sampling may have missed.
   *
   * @param bufferBytes how much of each is on the stack now, and may not be after a change
   */
  public void add(Ladder ladder, int bufferBytes) {
    losesBuffer = bufferBytes > 0;
    for (Climb climb : ladder.climbs()) {
      long start = climb.start() * ladder.arrays().size() <= bufferBytes ? 0 : climb.start();
      cohorts.add(new Cohort(ladder, climb, start, climb.bytes()));
    }
    addShort(ladder, 1, ladder.arrays().after(0), ladder.unseenSlices());
  }

  /** Adds the slices of a ladder that start in an array which a new first capacity replaces. */
  public void addReplacing(Ladder ladder, long capacity, double made) {
    long firstBytes = ladder.arrays().bytesOf(capacity);
    double stayed = made;
    for (Climb climb : ladder.climbs()) {
      cohorts.add(new Cohort(ladder, climb, 0, firstBytes + climb.bytes()));
      stayed -= climb.slices();
    }
    addShort(ladder, capacity, firstBytes, Math.max(0, stayed));
  }

  /** Adds slices that the ladder does not show, and that each allocate {@code paid} bytes today. */
  public void addShort(Ladder ladder, long length, long paid, double slices) {
    if (slices > 0) {
      cohorts.add(new Cohort(ladder, new Climb(List.of(), 0, length, length, slices), 0, paid));
    }
  }

  /** From now on, a first array is taken to be on the stack. */
  public Cohorts onStack() {
    firstIsFree = true;
    spared.clear();
    return this;
  }

  /** Some of these slices, which together may pay no more than that many bytes for a sizing. */
  public void spare(Cohorts part, double bytes) {
    spared.put(part, bytes);
  }

  public boolean sparesAll(Sizing sizing) {
    for (Map.Entry<Cohorts, Double> part : spared.entrySet()) {
      if (part.getKey().savingOf(sizing).expected() < -part.getValue()) {
        return false;
      }
    }
    return true;
  }

  public Saving savingOf(Sizing sizing) {
    double expected = 0;
    double least = 0;
    for (Cohort cohort : cohorts) {
      Climb climb = cohort.climb;
      double sum = 0;
      long worst = 0;
      for (int step = 0; step <= STEPS; step++) {
        long cost =
            cost(sizing, cohort, climb.least() + (climb.most() - climb.least()) * step / STEPS);
        cost -=
            firstIsFree && cohort.start == 0 ? cohort.ladder.arrays().bytesOf(sizing.first()) : 0;
        sum += cost;
        worst = Math.max(worst, cost);
      }
      expected += climb.slices() * (cohort.paid - sum / (STEPS + 1));
      least += climb.slices() * (cohort.paid - worst);
    }
    return new Saving(sizing, expected, least);
  }

  private long cost(Sizing sizing, Cohort cohort, long length) {
    ArraySizes arrays = cohort.ladder.arrays();
    boolean sized = sizing.first() > 0 && cohort.start == 0;
    boolean leaps =
        sizing.leapAt() > 0 && length > sizing.leapAt() && cohort.start <= sizing.leapAt();
    boolean doubles = sizing.doubles() && length > ArraySizes.DOUBLING_ENDS;
    if (!sized && !leaps && !doubles && !losesBuffer) {
      return cohort.paid;
    }
    if (cohort.ladder.stride() == Stride.ELEMENTS || doubles) {
      return sizing.cost(arrays, cohort.start, length, cohort.ladder.batch(), viaGrow);
    }
    // A spread's later arrays hang on what is spread, so they are taken to stay as they were.
    long bytes = arrays.bytesOf(sizing.first());
    for (long size : length > sizing.first() ? cohort.climb.sizes() : List.<Long>of()) {
      bytes += size > arrays.bytesOf(sizing.first()) ? size : 0;
    }
    // But for the last, which may now be as large as any that append gives for that length.
    long last = length > sizing.first() ? arrays.bytesOf(arrays.grow(length - 1, length)) : 0;
    return bytes + Math.max(0, last - arrays.bytesOf(cohort.climb.most())) / 2;
  }

  /** The capacities at which slices ended. */
  NavigableSet<Long> ends() {
    NavigableSet<Long> ends = new TreeSet<>();
    for (Cohort cohort : cohorts) {
      ends.add(cohort.climb.most());
    }
    return ends;
  }

  /** Of the largest element. */
  long elementSize() {
    long size = 1;
    for (Cohort cohort : cohorts) {
      size = Math.max(size, cohort.ladder.arrays().size());
    }
    return size;
  }

  boolean allAddOneElement() {
    for (Cohort cohort : cohorts) {
      if (cohort.ladder.stride() != Stride.ELEMENTS || cohort.ladder.batch() > 1) {
        return false;
      }
    }
    return true;
  }
}
