package noalias.toolchain.measure;

import java.util.Arrays;

/** Whether one series of measurements lies above another by more than their own noise. */
enum Difference {
  CLEAR,
  NONE,
  /** More measurements are needed. */
  OPEN;

  private static final int FEWEST = 3;
  private static final int MOST = 8;

  /** Of the 64 pairs from two series of 8, chance puts so few out of order once in 285 times. */
  private static final int MOST_OUT_OF_ORDER = 7;

  /** A gap of so many times the series' own ranges needs no more measurements. */
  private static final int WIDE_GAP = 4;

  /**
   * Load and the runtime only add to a figure, so the lowest of each series counts most. What is
   * still open after that is settled by ranks, as in the Mann-Whitney test.
   *
   * @param margin the difference that is too small to matter
   */
  static Difference of(double[] higher, double[] lower, double margin) {
    int count = higher.length;
    if (count < FEWEST) {
      return OPEN;
    }
    double[] high = Arrays.stream(higher).sorted().toArray();
    double[] low = Arrays.stream(lower).sorted().toArray();
    double range = Math.max(high[count - 1] - high[0], low[count - 1] - low[0]);
    if (high[0] - low[0] <= margin) {
      return NONE;
    } else if (high[0] - low[count - 1] > margin + WIDE_GAP * range) {
      return CLEAR;
    } else if (count < MOST) {
      return OPEN;
    }
    long outOfOrder =
        Arrays.stream(high).flatMap(a -> Arrays.stream(low).filter(b -> a <= b)).count();
    return outOfOrder <= MOST_OUT_OF_ORDER && high[count / 2] - low[count / 2] > margin
        ? CLEAR
        : NONE;
  }
}
