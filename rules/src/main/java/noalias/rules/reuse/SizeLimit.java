package noalias.rules.reuse;

import java.util.Comparator;
import java.util.List;
import noalias.profile.pprof.Sample;
import noalias.site.facts.Facts;
import noalias.types.Type;

/** How large a slice, map or buffer may be and still be kept. A larger one is let go. */
final class SizeLimit {
  private static final long LEAST_BYTES = 4 << 10;
  private static final long MOST_BYTES = 1 << 20;

  /** Clearing a map takes time for every slot that it has ever had, whatever it holds. */
  static final long MOST_ENTRIES = 1024;

  private static final long LEAST_ENTRIES = 64;
  private static final double COVERED = 0.9;

  private SizeLimit() {}

  /** In elements or entries: a power of two, with room for twice what the profile shows. */
  static long of(Facts facts, Type type, List<Sample> samples) {
    long bytes = 2 * usualSize(samples);
    if (type.structure() instanceof Type.MapOf map) {
      return powerOfTwo(Math.min(MOST_ENTRIES, Math.max(LEAST_ENTRIES, bytes / slot(facts, map))));
    }
    long element = Math.max(1, facts.sizeOf(type.sliceElement()));
    return powerOfTwo(Math.min(MOST_BYTES, Math.max(LEAST_BYTES, bytes)) / element);
  }

  /** Whether most of the bytes are in arrays that would be let go. */
  static boolean isUsuallyPassed(Facts facts, Type type, List<Sample> samples) {
    return usualSize(samples) > MOST_BYTES
        || (type.structure() instanceof Type.MapOf map && splitsTables(slot(facts, map), samples));
  }

  /**
   * A map's table doubles up to 1,024 slots, and is then split. So the largest tables have half of
   * the bytes of a map that stays within the limit, and three quarters or more of one that splits.
   */
  private static boolean splitsTables(long slot, List<Sample> samples) {
    long largest = samples.stream().mapToLong(Sample::size).max().orElse(0);
    long inLargest = 0;
    long inOthers = 0;
    boolean doubles = false;
    for (Sample sample : samples) {
      inLargest += sample.size() == largest ? sample.bytes() : 0;
      inOthers += sample.size() == largest ? 0 : sample.bytes();
      doubles |= sample.size() < largest && sample.size() > largest / 4;
    }
    return doubles && largest >= MOST_ENTRIES * slot && inLargest > 2 * inOthers;
  }

  private static long slot(Facts facts, Type.MapOf map) {
    return Math.max(1, facts.sizeOf(map.key()) + facts.sizeOf(map.value()));
  }

  private static long usualSize(List<Sample> samples) {
    double left = COVERED * (double) samples.stream().mapToLong(Sample::bytes).sum();
    for (Sample sample : samples.stream().sorted(Comparator.comparingLong(Sample::size)).toList()) {
      left -= (double) sample.bytes();
      if (left <= 0) {
        return sample.size();
      }
    }
    return 0;
  }

  private static long powerOfTwo(long least) {
    return least <= 1 ? 1 : Long.highestOneBit(least - 1) << 1;
  }
}
