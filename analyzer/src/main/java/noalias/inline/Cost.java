package noalias.inline;

import org.jspecify.annotations.Nullable;

/**
 * Bounds on what the inliner takes a function to cost. They meet unless something is unresolved, or
 * the cost may hang on the order within a group of recursive functions.
 *
 * @param open whether it names a function of its package whose callees were not all looked at, so
 *     that it may be in such a group
 * @param doubt what is unresolved
 */
public record Cost(int low, int high, boolean open, @Nullable String doubt) {
  /** The most that a declared function may cost, unless {@link Budgets} favours it. */
  public static final int BUDGET = 80;

  static final int CALL = 57;
  static final int CALL_OF_PARAMETER = 17;
  static final int CLOSURE = 15;
  static final int UNBOUNDED = 1_000_000;

  public static final Cost NEVER = new Cost(UNBOUNDED, UNBOUNDED, true, null);
  static final Cost ANY = new Cost(0, UNBOUNDED, true, null);

  static Cost exactly(int cost) {
    return new Cost(cost, cost, false, null);
  }

  boolean isExact() {
    return low == high;
  }

  /** What a call adds to its caller: this if it is within {@code budget}, or else {@code call}. */
  Cost asCall(int budget, int call) {
    if (high <= budget) {
      return this;
    }
    return low > budget
        ? new Cost(call, call, open, null)
        : new Cost(low, budget, open, doubt).or(call);
  }

  Cost or(int other) {
    return new Cost(Math.min(low, other), Math.max(high, other), open, doubt);
  }
}
