package noalias.profile.growth;

import static noalias.query.ArraySizes.TINY_BLOCK;
import static noalias.site.storage.GrownSlice.BUFFER_BYTES;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import noalias.query.ArraySizes;

/** How many arrays there were of each size, with a profile's distortions taken out. */
final class SizeBuckets {
  /** Sampling is not blamed for a shortfall of more standard deviations than this. */
  private static final double DEVIATIONS = 3;

  /** Counts that should be equal differ by this factor at most. */
  private static final double STRAY = 1.02;

  private final ArraySizes arrays;
  private final long rate;
  final NavigableMap<Long, Double> counts = new TreeMap<>();

  /** {@code rate} is the mean bytes between samples. */
  SizeBuckets(ArraySizes arrays, Map<Long, Long> observed, long rate) {
    this.arrays = arrays;
    this.rate = rate;
    for (Map.Entry<Long, Long> bucket : observed.entrySet()) {
      counts.put(bucket.getKey(), (double) bucket.getValue());
    }
  }

  double at(long size) {
    return counts.getOrDefault(size, 0.0);
  }

  /**
   * Two arrays of 8 bytes show as one of 16. The blocks that no larger array vouches for are taken
   * to be such pairs, which counts the least as outgrown and the most slices as short.
   */
  void unpackTinyBlocks() {
    long tiny = TINY_BLOCK / 2;
    double blocks = at(TINY_BLOCK);
    if (!arrays.pointers() && arrays.size() <= tiny && blocks > 0) {
      double whole = Math.min(blocks, at(arrays.after(TINY_BLOCK)));
      double packed = blocks - whole;
      // With other small objects about, each array may have opened a block of its own.
      counts.put(tiny, packed <= whole * STRAY ? Math.min(whole, 2 * packed) : 2 * packed);
      counts.put(TINY_BLOCK, whole);
    }
  }

  /**
   * Drops what the line allocated for its elements, as in {@code append(s, &T{})}: sizes that no
   * growth from {@code first} reaches, and arrays that outnumber those they would have replaced.
   */
  void dropElements(long first) {
    Map<Long, Double> kept = new TreeMap<>();
    double before = Double.POSITIVE_INFINITY;
    double elements = 0;
    long capacity = 0;
    double bytesBelow = 0;
    long sizesBelow = 0;
    // Sampling may have caught only elements, all smaller than the first array.
    long last = Math.max(first, counts.lastKey());
    for (long size = first; size <= last; size = arrays.after(size)) {
      double count = at(size);
      double next = at(arrays.after(size));
      if (size > BUFFER_BYTES && capacity * arrays.size() <= BUFFER_BYTES) {
        // The arrays that this one replaced may have been on the stack.
        before = before == 0 ? Double.POSITIVE_INFINITY : Math.max(before, next);
      }
      if (rate > 1 && isFarShortOf(bytesBelow, count * sizesBelow)) {
        count = Math.min(count, Math.max(next, bytesBelow / sizesBelow));
      } else if (rate <= 1 && count > before) {
        // Each slice that got here brought one more element, and each element is one object.
        count = Math.min(before, Math.max(next, (count - elements) / 2));
      }
      bytesBelow += size > BUFFER_BYTES ? count * size : 0;
      sizesBelow += size > BUFFER_BYTES ? size : 0;
      kept.put(size, count);
      long grown = arrays.capacityOf(size);
      elements += count + next * (grown - capacity - 1);
      capacity = grown;
      before = count;
    }
    counts.clear();
    counts.putAll(kept);
  }

  /**
   * Sampling makes counts go up and down along a histogram, where the true ones only fall. This
   * fits the closest falling counts, trusting large sizes most, since they are sampled most often.
   */
  void smooth(long first, boolean skips) {
    List<Long> starts = new ArrayList<>(counts.keySet());
    // Small arrays are seldom sampled. Yet if many should have been, the slices start larger.
    starts.removeIf(size -> at(size) == 0);
    long lowest = starts.isEmpty() ? first : starts.get(0);
    if (lowest <= TINY_BLOCK || !isFarShortOf(0, at(lowest) * (lowest - first))) {
      starts.add(0, first);
    }
    Set<Long> fitted = new HashSet<>();
    for (long start : starts) {
      List<Long> chain = new ArrayList<>();
      long size = start;
      while (size <= counts.lastKey() && !(skips && at(size) == 0) && fitted.add(size)) {
        chain.add(size);
        size = arrays.after(size);
      }
      poolRises(chain);
    }
  }

  private boolean isFarShortOf(double sampledBytes, double expectedBytes) {
    return expectedBytes > 0
        && expectedBytes - sampledBytes > DEVIATIONS * Math.sqrt(expectedBytes * rate);
  }

  /** Pools adjacent violators, which keeps the bytes of each pool. */
  private void poolRises(List<Long> chain) {
    int[] firsts = new int[chain.size() + 1];
    double[] bytes = new double[chain.size()];
    double[] weights = new double[chain.size()];
    int top = -1;
    for (int i = 0; i < chain.size(); i++) {
      firsts[++top] = i;
      weights[top] = (double) chain.get(i);
      bytes[top] = weights[top] * at(chain.get(i));
      for (; top > 0 && bytes[top] / weights[top] > bytes[top - 1] / weights[top - 1]; top--) {
        bytes[top - 1] += bytes[top];
        weights[top - 1] += weights[top];
      }
    }
    firsts[top + 1] = chain.size();
    for (int pool = 0; pool <= top; pool++) {
      for (long size : chain.subList(firsts[pool], firsts[pool + 1])) {
        counts.put(size, bytes[pool] / weights[pool]);
      }
    }
  }
}
