package noalias.profile.growth;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import noalias.query.ArraySizes;

/** Finds the sizing that costs the observed slices fewest bytes, and cannot cost them more. */
public final class PolicySearch {
  /** No constant asks for a larger array, since other inputs may be far shorter. */
  private static final long LARGEST_GUESS = 64 << 10;

  /** A leap to a large array may multiply the capacity by no more than this. */
  private static final int LONGEST_LEAP = 64;

  /** A larger capacity must save this much more than a smaller. */
  private static final double CLEARLY = 1.05;

  /** A first capacity is easier to read, so a change of growth must save this much more. */
  private static final double WORTH_A_CHANGE_OF_GROWTH = 1.25;

  private final PolicyReplay policyReplay;
  private final NavigableSet<Long> capacities = new TreeSet<>();

  private boolean mayLeap;

  public PolicySearch(PolicyReplay policyReplay) {
    this.mayLeap = policyReplay.allAddOneElement();
    this.policyReplay = policyReplay;
    long largest = LARGEST_GUESS / policyReplay.elementSize();
    NavigableSet<Long> ends = policyReplay.ends();
    for (long end : ends) {
      capacities.add(end % 16 == 0 ? end : rounded(end));
    }
    for (long power = 2; !ends.isEmpty() && power <= ends.last(); power *= 2) {
      capacities.add(power);
    }
    capacities.tailSet(largest, false).clear();
  }

  /** Rules leaps out unless the condition holds. */
  public PolicySearch leapingIf(boolean allowed) {
    mayLeap &= allowed;
    return this;
  }

  /** Up to a number that a programmer would write: 8 to 15 times a power of two. */
  private static long rounded(long capacity) {
    long unit = Math.max(1, Long.highestOneBit(capacity) / 8);
    return (capacity + unit - 1) / unit * unit;
  }

  /** The best first capacity above {@code least}. */
  public Saving first(long least) {
    return first(least, Long.MAX_VALUE);
  }

  public Saving first(long least, long most) {
    List<CapacityPolicy> options = new ArrayList<>();
    // A round number comes first. It may take the next size of array, where the exact one does not.
    List<Long> tried = new ArrayList<>(capacities);
    tried.addAll(policyReplay.ends().headSet(LARGEST_GUESS / policyReplay.elementSize(), true));
    for (long capacity : tried) {
      if (capacity > Math.max(1, least) && capacity <= most) {
        options.add(CapacityPolicy.NONE.withFirst(capacity));
      }
    }
    return best(options);
  }

  /** The best change of growth, for slices of at least that length, after a first capacity. */
  public Saving growth(long first, long shortest) {
    List<CapacityPolicy> options = leaps(first, shortest, false);
    options.add(0, new CapacityPolicy(first, 0, 0, true));
    return best(options);
  }

  /** The best leap for a test that runs between the appends, and not before each. */
  public Saving lateLeap(long shortest) {
    return best(leaps(0, shortest, true));
  }

  private List<CapacityPolicy> leaps(long first, long shortest, boolean late) {
    List<CapacityPolicy> options = new ArrayList<>();
    for (long at = 1; mayLeap && at < ArraySizes.DOUBLING_ENDS; at *= 2) {
      long from = at == Long.highestOneBit(first) ? first : at;
      for (long to : capacities.tailSet(3 * from, true)) {
        boolean modest =
            to <= LONGEST_LEAP * from || to * policyReplay.elementSize() <= LARGEST_GUESS / 4;
        if (modest && from >= Math.max(first, shortest)) {
          options.add(new CapacityPolicy(first, from, to, false, late));
        }
      }
    }
    return options;
  }

  /** A first capacity, a change of growth, or both. A change must add {@code worthwhile} bytes. */
  public Saving either(double worthwhile) {
    Saving first = first(0);
    Saving growth = growth(0, 1);
    Saving single = better(first, growth, worthwhile);
    List<CapacityPolicy> pairs = new ArrayList<>();
    if (first.sizing().first() > 0) {
      pairs.add(growth(first.sizing().first(), 1).sizing());
    }
    if (growth.sizing().leapAt() > 1) {
      pairs.add(growth.sizing().withFirst(growth.sizing().leapAt()));
    }
    Saving both = best(pairs);
    return better(single, both, worthwhile);
  }

  private static Saving better(Saving plain, Saving elaborate, double worthwhile) {
    double bar =
        Math.max(plain.expected() * WORTH_A_CHANGE_OF_GROWTH, plain.expected() + worthwhile);
    return elaborate.expected() > bar ? elaborate : plain;
  }

  /** Earlier options are preferred. */
  private Saving best(List<CapacityPolicy> options) {
    Saving best = Saving.NONE;
    for (CapacityPolicy option : options) {
      Saving saving = policyReplay.savingOf(option);
      // Doubling touches only long slices, which are seldom missed.
      boolean guess = option.first() > 0 || option.leapAt() > 0;
      if (saving.least() > 0
          && (!guess || saving.expected() > policyReplay.chance())
          && saving.expected() > best.expected() * CLEARLY
          && policyReplay.sparesAll(option)) {
        best = saving;
      }
    }
    return best;
  }
}
