package noalias.profile.growth;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import noalias.query.ArraySizes;
import org.jspecify.annotations.Nullable;

/**
 * How the slices of one variable or field grew. With 1,000 arrays of 64 bytes and 300 of 128, 700
 * slices ended at 64 and 300 outgrew it.
 */
public final class SizeHistogram {
  /**
   * What the source says of the appends.
   *
   * @param arrays null in generic code, where the sizes themselves must tell
   * @param batch the most elements that one append adds, spreads apart
   * @param mixed whether the line also allocates for its elements
   */
  public record Appends(@Nullable ArraySizes arrays, GrowthStep stride, int batch, boolean mixed) {
    public Appends and(Appends other) {
      return new Appends(
          arrays != null ? arrays : other.arrays,
          stride.compareTo(other.stride) >= 0 ? stride : other.stride,
          Math.max(batch, other.batch),
          mixed || other.mixed);
    }
  }

  /** The most that is tried as the size of an unknown element. */
  private static final int LARGEST_GUESS = 256;

  private final ArraySizes arrays;
  private final GrowthStep stride;
  private final int batch;
  private final boolean mixed;
  private final boolean guessed;
  private final long rate;
  private final Map<Long, Long> live;
  private final List<GrowthPath> growthPaths;
  private final Map<Long, Double> own = new HashMap<>();
  private final Map<Long, Double> outgrown = new HashMap<>();

  /**
   * Reads a histogram.
   *
   * @param observed the objects of each size; not empty
   * @param live those of them that were still alive
   * @param rate the mean bytes between samples, or 1 or less if all were recorded
   */
  public SizeHistogram(
      Appends appends, NavigableMap<Long, Long> observed, Map<Long, Long> live, long rate) {
    this.guessed = appends.arrays() == null;
    this.live = live;
    this.arrays = appends.arrays() != null ? appends.arrays() : guess(observed);
    this.stride = appends.stride();
    this.batch = appends.batch();
    this.mixed = appends.mixed();
    this.rate = rate;
    SizeBuckets buckets = new SizeBuckets(arrays, observed, rate);
    boolean grows = stride != GrowthStep.ONCE && stride != GrowthStep.CHUNKS;
    if (grows && rate <= 1) {
      buckets.unpackTinyBlocks();
    }
    if (appends.mixed() && stride == GrowthStep.ELEMENTS) {
      buckets.dropElements(firstOfBestChain(arrays, observed));
      for (Map.Entry<Long, Long> bucket : observed.entrySet()) {
        long size = bucket.getKey();
        double kept = buckets.at(size) + (isPacked(size) ? buckets.at(size / 2) / 2 : 0);
        own.put(size, kept / bucket.getValue());
      }
    }
    if (grows && rate > 1) {
      buckets.smooth(arrays.bytesOf(appends.batch()), stride != GrowthStep.ELEMENTS);
    }
    this.growthPaths = new GrowthPaths(arrays, stride, appends.batch()).of(buckets.counts);
    shareOut(buckets);
  }

  /** The histogram of some of its slices alone, given their objects of each size. */
  public SizeHistogram narrowedTo(NavigableMap<Long, Long> observed) {
    return new SizeHistogram(new Appends(arrays, stride, batch, mixed), observed, Map.of(), rate);
  }

  private void shareOut(SizeBuckets buckets) {
    Map<Long, Double> replaced = new HashMap<>();
    for (GrowthPath growthPath : growthPaths) {
      List<Long> sizes = growthPath.sizes();
      for (long size : stride == GrowthStep.CHUNKS ? sizes : sizes.subList(0, sizes.size() - 1)) {
        replaced.put(size, replaced.getOrDefault(size, 0.0) + growthPath.slices());
      }
    }
    for (long size : buckets.counts.keySet()) {
      double packed = isPacked(size) ? 0.5 : 0;
      double all = buckets.at(size) + packed * buckets.at(size / 2);
      double gone =
          replaced.getOrDefault(size, 0.0) + packed * replaced.getOrDefault(size / 2, 0.0);
      outgrown.put(size, all > 0 ? gone / all : 0);
    }
  }

  private boolean isPacked(long size) {
    return size == ArraySizes.TINY_BLOCK && !arrays.pointers();
  }

  /** Whether the sizes are those of a slice that grew, whatever its element. */
  public static boolean shows(NavigableMap<Long, Long> observed) {
    int steps = 0;
    for (long size : observed.keySet()) {
      Long next = observed.ceilingKey(size + size / 5);
      steps += next != null && next <= size * 5 / 2 ? 1 : 0;
    }
    return steps >= 2;
  }

  /** The element whose growth from empty meets most of the sizes; the largest among equals. */
  private static ArraySizes guess(NavigableMap<Long, Long> observed) {
    ArraySizes best = ArraySizes.BYTES;
    double most = 0;
    for (int size = 1; size <= LARGEST_GUESS; size += size < 4 ? size : 4) {
      for (int pointers = 0; pointers <= (size % Long.BYTES == 0 ? 1 : 0); pointers++) {
        ArraySizes tried = new ArraySizes(size, pointers == 1);
        double met = covered(tried, tried.after(0), observed);
        if (met > most || (met == most && tried.after(0) == size && size <= observed.firstKey())) {
          best = tried;
          most = met;
        }
      }
    }
    return best;
  }

  /** Growth from empty, unless that from another observed size has more buckets. */
  private static long firstOfBestChain(ArraySizes arrays, NavigableMap<Long, Long> observed) {
    long best = arrays.after(0);
    for (long first : observed.headMap(observed.lastKey() / 4, true).keySet()) {
      if (covered(arrays, first, observed) > covered(arrays, best, observed)) {
        best = first;
      }
    }
    return best;
  }

  /** How many observed sizes a chain of growth meets, less a little for each that it lacks. */
  private static double covered(ArraySizes arrays, long first, NavigableMap<Long, Long> observed) {
    double met = 0;
    for (long size = first; size <= observed.lastKey(); size = arrays.after(size)) {
      met += observed.containsKey(size) ? 1 : size > observed.firstKey() ? -0.01 : 0;
    }
    return met;
  }

  public ArraySizes arrays() {
    return arrays;
  }

  public GrowthStep stride() {
    return stride;
  }

  int batch() {
    return batch;
  }

  /** The longest first. */
  public List<GrowthPath> growthPaths() {
    return growthPaths;
  }

  /** Whether the profile recorded every allocation. */
  public boolean isExact() {
    return rate <= 1;
  }

  /** The variance that sampling gives its bytes. */
  double variance() {
    double variance = 0;
    for (GrowthPath growthPath : isExact() ? List.<GrowthPath>of() : growthPaths) {
      variance += growthPath.slices() * (double) growthPath.bytes() * (double) rate;
    }
    return variance;
  }

  public long rate() {
    return rate;
  }

  /** Whether the size of an element was told from the arrays, and not from the code. */
  public boolean isGuessed() {
    return guessed;
  }

  /** The share of a path's slices that were still alive when the profile was written. */
  double liveShare(GrowthPath path) {
    double ended =
        growthPaths.stream()
            .filter(other -> other.last() == path.last())
            .mapToDouble(GrowthPath::slices)
            .sum();
    return Math.min(1, live.getOrDefault(path.last(), 0L) * ownShare(path.last()) / ended);
  }

  /** The share of the objects of that size that are arrays of these slices. */
  public double ownShare(long size) {
    return own.getOrDefault(size, 1.0);
  }

  /** The share of the objects of that size that are arrays which a larger one replaced. */
  public double outgrownShare(long size) {
    return ownShare(size) * outgrown.getOrDefault(size, 0.0);
  }
}
