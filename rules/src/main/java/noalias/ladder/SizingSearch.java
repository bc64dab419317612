package noalias.ladder;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Finds the sizing that costs the observed slices fewest bytes, and cannot cost them more. */
public final class SizingSearch {
  /** No constant asks for a larger array, since other inputs may be far shorter. */
  public static final long LARGEST_GUESS = 64 << 10;

  /** A larger capacity or a second change must save this much more than a smaller or a single. */
  private static final double CLEARLY = 1.05;

  private static final double WORTH_A_SECOND_CHANGE = 1.25;

  private final Cohorts cohorts;
  private final NavigableSet<Long> capacities = new TreeSet<>();

  public SizingSearch(Cohorts cohorts) {
    this.cohorts = cohorts;
    long largest = LARGEST_GUESS / cohorts.elementSize();
    NavigableSet<Long> ends = cohorts.ends();
    for (long end : ends) {
      capacities.add(rounded(end));
    }
    for (long power = 2; !ends.isEmpty() && power <= ends.last(); power *= 2) {
      capacities.add(power);
    }
    capacities.tailSet(largest, false).clear();
  }

  /** Up to a number that a programmer would write: 4, 5, 6 or 7 times a power of two. */
  public static long rounded(long capacity) {
    long unit = Math.max(1, Long.highestOneBit(capacity) / 4);
    return (capacity + unit - 1) / unit * unit;
  }

  /** The best first capacity above {@code least}. */
  public Saving first(long least) {
    List<Sizing> options = new ArrayList<>();
    for (long capacity : capacities.tailSet(Math.max(1, least), false)) {
      options.add(Sizing.NONE.withFirst(capacity));
    }
    return best(options);
  }

  /** The best change of growth, for slices of at least that length, after a first capacity. */
  public Saving growth(long first, long shortest) {
    List<Sizing> options = new ArrayList<>();
    options.add(new Sizing(first, 0, 0, true));
    for (long at = 1; cohorts.allAddOneElement() && at < ArraySizes.DOUBLING_ENDS; at *= 2) {
      long from = at == Long.highestOneBit(first) ? first : at;
      for (long to : capacities.tailSet(3 * from, true)) {
        if (from >= Math.max(first, shortest)) {
          options.add(new Sizing(first, from, to, false));
        }
      }
    }
    return best(options);
  }

  /** A first capacity, a change of growth, or both where the second pays for its lines. */
  public Saving either() {
    Saving first = first(0);
    Saving growth = growth(0, 1);
    Saving single = growth.expected() > first.expected() * CLEARLY ? growth : first;
    List<Sizing> pairs = new ArrayList<>();
    if (first.sizing().first() > 0) {
      pairs.add(growth(first.sizing().first(), 1).sizing());
    }
    if (growth.sizing().leapAt() > 1) {
      pairs.add(growth.sizing().withFirst(growth.sizing().leapAt()));
    }
    Saving both = best(pairs);
    return both.expected() > single.expected() * WORTH_A_SECOND_CHANGE ? both : single;
  }

  /** Earlier options are preferred. */
  private Saving best(List<Sizing> options) {
    Saving best = Saving.NONE;
    for (Sizing option : options) {
      Saving saving = cohorts.savingOf(option);
      if (saving.least() > 0 && saving.expected() > best.expected() * CLEARLY) {
        best = saving;
      }
    }
    return best;
  }
}
