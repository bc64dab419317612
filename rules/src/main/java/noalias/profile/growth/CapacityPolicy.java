package noalias.profile.growth;

import noalias.query.ArraySizes;

/**
 * A way to size a slice's arrays: a first capacity, then append's own growth with at most one
 * change.
 *
 * @param first the capacity of the first array; 0 leaves that to append
 * @param leapAt the length at which room is made for {@code leapTo} elements; 0 for never
 * @param doubles whether long slices keep doubling, where append grows them by a quarter
 * @param late whether the leap comes only after the append that passes {@code leapAt}
 */
public record CapacityPolicy(long first, long leapAt, long leapTo, boolean doubles, boolean late) {
  public static final CapacityPolicy NONE = new CapacityPolicy(0, 0, 0, false);

  CapacityPolicy(long first, long leapAt, long leapTo, boolean doubles) {
    this(first, leapAt, leapTo, doubles, false);
  }

  public boolean changesGrowth() {
    return leapAt > 0 || doubles;
  }

  /** The capacity that the shortest slice it touches gets; 0 if it only keeps doubling. */
  public long reserved() {
    return first > 0 ? first : leapTo;
  }

  CapacityPolicy withFirst(long capacity) {
    return new CapacityPolicy(capacity, leapAt, leapTo, doubles);
  }

  /**
   * What a slice allocates until it has that length.
   *
   * @param start its capacity before, which is 0 if it is empty
   * @param batch how many elements each append adds
   * @param viaGrow whether room is made by slices.Grow, which rounds up as append does, or by make
   */
  long cost(ArraySizes arrays, long start, long length, long batch, boolean viaGrow) {
    long capacity = start == 0 ? first : start;
    long bytes = start == 0 ? arrays.bytesOf(first) : 0;
    if (late && start <= leapAt && length > leapAt) {
      bytes += arrays.bytesOf(arrays.grow(leapAt, leapAt + 1));
    }
    while (capacity < length || (isBeforeLeap(capacity) && length > leapAt)) {
      long wanted =
          isBeforeLeap(capacity)
              ? leapTo
              : doubles && capacity >= ArraySizes.DOUBLING_ENDS ? 2 * capacity : 0;
      capacity =
          wanted == 0
              ? arrays.grow(capacity, capacity - capacity % batch + batch)
              : viaGrow ? arrays.grow(capacity, wanted) : wanted;
      bytes += arrays.bytesOf(capacity);
    }
    return bytes;
  }

  private boolean isBeforeLeap(long capacity) {
    return leapAt > 0 && capacity >= leapAt && capacity < leapTo;
  }
}
