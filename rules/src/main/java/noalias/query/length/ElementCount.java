package noalias.query.length;

/**
 * A number of elements.
 *
 * @param sign positive exactly where the count is, and perhaps simpler
 * @param isPositive whether it is, once all {@link AppendCounter#conditions} are
 */
record ElementCount(Count count, Count sign, boolean isPositive) {
  static ElementCount of(Count count) {
    return new ElementCount(count, count, count.isAtLeast(1));
  }

  ElementCount plus(ElementCount other) {
    Count sum = count.plus(other.count);
    Count simplest =
        count.isZero() || sign.minus(other.sign).isZero()
            ? other.sign
            : other.count.isZero() ? sign : sum;
    return new ElementCount(sum, simplest, isPositive || other.isPositive);
  }
}
