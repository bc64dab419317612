package noalias.length;

/**
 * A number of elements.
 *
 * @param sign positive exactly where the count is, and perhaps simpler
 * @param isPositive whether it is, once all {@link Tallying#conditions} are
 */
record Amount(Count count, Count sign, boolean isPositive) {
  static Amount of(Count count) {
    return new Amount(count, count, count.isAtLeast(1));
  }

  Amount plus(Amount other) {
    Count sum = count.plus(other.count);
    Count simplest =
        count.isZero() || sign.minus(other.sign).isZero()
            ? other.sign
            : other.count.isZero() ? sign : sum;
    return new Amount(sum, simplest, isPositive || other.isPositive);
  }
}
