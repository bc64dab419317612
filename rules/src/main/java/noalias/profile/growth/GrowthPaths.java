package noalias.profile.growth;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import noalias.query.ArraySizes;

/** Takes counts of arrays apart into the slices that went through them, the longest first. */
final class GrowthPaths {
  private static final double NONE = 1e-6;

  private final ArraySizes arrays;
  private final GrowthStep stride;
  private final long batch;
  private final NavigableMap<Long, Double> left = new TreeMap<>();

  /** {@code batch} is the most elements that one append adds, spreads apart. */
  GrowthPaths(ArraySizes arrays, GrowthStep stride, long batch) {
    this.arrays = arrays;
    this.stride = stride;
    this.batch = batch;
  }

  List<GrowthPath> of(Map<Long, Double> counts) {
    left.putAll(counts);
    List<GrowthPath> growthPaths = new ArrayList<>();
    for (long last : new ArrayList<>(left.descendingKeySet())) {
      while (left(last) > NONE) {
        growthPaths.add(take(last));
      }
    }
    return growthPaths;
  }

  private GrowthPath take(long last) {
    List<Long> sizes = new ArrayList<>();
    double slices = left(last);
    for (long size = last; size > 0; ) {
      sizes.add(size);
      long before = replacedBy(size);
      slices = before == 0 ? slices : Math.min(slices, available(before, size));
      size = before;
    }
    for (long size : sizes) {
      left.put(size, left(size) - slices);
    }
    Collections.reverse(sizes);
    long most = Math.max(1, arrays.capacityOf(last));
    return new GrowthPath(sizes, start(sizes.get(0)), Math.min(least(sizes), most), most, slices);
  }

  /** The size that the growth rule leads from, or failing that the nearest that can skip here. */
  private long replacedBy(long size) {
    long skipped = 0;
    if (stride == GrowthStep.ONCE || stride == GrowthStep.CHUNKS) {
      return 0;
    }
    for (long before : left.headMap(size, false).descendingKeySet()) {
      if (available(before, size) > NONE) {
        if (after(before) == size) {
          return before;
        }
        if (skipped == 0 && canSkip(before, size)) {
          skipped = before;
        }
      }
    }
    return skipped;
  }

  /** A skip may take only the arrays that the next size has no claim on. */
  private double available(long before, long size) {
    long next = after(before);
    return next == size ? left(before) : left(before) - left(next);
  }

  private boolean canSkip(long before, long size) {
    long capacity = arrays.capacityOf(before);
    long target = arrays.capacityOf(size);
    if (stride == GrowthStep.ELEMENTS) {
      return target > 2 * capacity && size <= arrays.bytesOf(capacity + batch);
    }
    if (target > 2 * capacity || stride == GrowthStep.DOUBLING) {
      return target > 2 * capacity;
    }
    long reached = arrays.grow(capacity, capacity + 1);
    while (reached < target) {
      reached = arrays.grow(capacity, reached + 1);
    }
    return reached == target;
  }

  private long after(long size) {
    return stride == GrowthStep.DOUBLING ? arrays.bytesOf(2 * size) : arrays.after(size);
  }

  private long start(long first) {
    return stride != GrowthStep.ELEMENTS
            || first
                <= Math.max(arrays.bytesOf(batch), arrays.pointers() ? 0 : ArraySizes.TINY_BLOCK)
        ? 0
        : arrays.capacityBefore(arrays.capacityOf(first));
  }

  private long least(List<Long> sizes) {
    long last = sizes.get(sizes.size() - 1);
    long before = sizes.size() > 1 ? sizes.get(sizes.size() - 2) : 0;
    if (before > 0 && arrays.capacityOf(last) <= arrays.capacityOf(after(before)) * 2) {
      return arrays.capacityOf(before) + 1;
    }
    // An array that was made to measure did not fit the size below.
    return stride == GrowthStep.ELEMENTS
        ? arrays.capacityBefore(arrays.capacityOf(last)) + 1
        : (last <= ArraySizes.TINY_BLOCK ? 0 : arrays.capacityOf(ArraySizes.sizeBelow(last))) + 1;
  }

  private double left(long size) {
    return left.getOrDefault(size, 0.0);
  }
}
