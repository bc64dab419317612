package noalias.profile.growth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import noalias.query.ArraySizes;
import org.junit.jupiter.api.Test;

/** Grows random slices by the runtime's rule, and reads their histograms back. */
class SizeHistogramTest {
  private static final int[] ELEMENT_SIZES = {1, 4, 8, 16, 24, 40, 104};
  private static final long RATE = 512 << 10;

  /** What some slices allocated, and the truth about it. */
  private static final class Heap {
    final ArraySizes arrays;
    final NavigableMap<Long, Long> objects = new TreeMap<>();
    final List<Long> lengths = new ArrayList<>();
    long outgrown;

    Heap(ArraySizes arrays) {
      this.arrays = arrays;
    }

    void grow(long length, LongSupplier step, long copies) {
      long capacity = 0;
      for (long used = 0; used < length; ) {
        used = Math.min(length, used + step.getAsLong());
        if (used > capacity) {
          outgrown += copies * arrays.bytesOf(capacity);
          capacity = arrays.grow(capacity, used);
          boolean tiny = !arrays.pointers() && arrays.bytesOf(capacity) == 8;
          objects.merge(
              tiny ? 16 : arrays.bytesOf(capacity), tiny ? copies / 2 : copies, Long::sum);
        }
      }
      lengths.add(length);
    }

    SizeHistogram histogram(GrowthStep stride) {
      return new SizeHistogram(
          new SizeHistogram.Appends(arrays, stride, 1, false), objects, Map.of(), 1);
    }
  }

  private static Heap randomHeap(Random random, LongSupplier step, long copies) {
    int size = ELEMENT_SIZES[random.nextInt(ELEMENT_SIZES.length)];
    Heap heap = new Heap(new ArraySizes(size, size % 8 == 0 && random.nextBoolean()));
    double longest = 4 + 5 * random.nextDouble();
    for (int i = 1 + random.nextInt(30); i > 0; i--) {
      heap.grow(40 + (long) Math.exp(longest * random.nextDouble()), step, copies);
    }
    return heap;
  }

  private static double outgrown(SizeHistogram histogram, Map<Long, Long> objects) {
    return objects.entrySet().stream()
        .mapToDouble(
            each -> each.getKey() * each.getValue() * histogram.outgrownShare(each.getKey()))
        .sum();
  }

  @Test
  void aHistogramTellsWhereSlicesEnded() {
    SizeHistogram histogram =
        new SizeHistogram(
            new SizeHistogram.Appends(new ArraySizes(64, true), GrowthStep.ELEMENTS, 1, false),
            new TreeMap<>(Map.of(64L, 1000L, 128L, 300L)),
            Map.of(),
            1);
    assertEquals(
        List.of(
            new GrowthPath(List.of(64L, 128L), 0, 2, 2, 300),
            new GrowthPath(List.of(64L), 0, 1, 1, 700)),
        histogram.growthPaths());
    assertEquals(0.3, histogram.outgrownShare(64));
    assertEquals(0, histogram.outgrownShare(128));
  }

  @Test
  void singleAppendsAreReadExactly() {
    for (int seed = 0; seed < 100; seed++) {
      Heap heap = randomHeap(new Random(seed), () -> 1, 2);
      SizeHistogram histogram = heap.histogram(GrowthStep.ELEMENTS);
      assertEquals(
          (double) heap.outgrown,
          outgrown(histogram, heap.objects),
          heap.outgrown * 0.001,
          "seed " + seed);
      for (long length : heap.lengths) {
        assertTrue(
            histogram.growthPaths().stream()
                .anyMatch(
                    growthPath -> growthPath.least() <= length && length <= growthPath.most()),
            "seed " + seed);
      }
    }
  }

  @Test
  void spreadsThatSkipSizesAreReadWithinATenth() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      int chunk = 1 + random.nextInt(seed % 2 == 0 ? 10 : 700);
      Heap heap = new Heap(new ArraySizes(1 + seed % 3 * 7, false));
      for (int i = 0; i < 20; i++) {
        // Below 16 bytes, a profile cannot tell one array from two.
        heap.grow(
            200 + (long) chunk * (5 + random.nextInt(40)), () -> 1 + random.nextInt(chunk), 2);
      }
      assertEquals(
          (double) heap.outgrown,
          outgrown(heap.histogram(GrowthStep.SPREAD), heap.objects),
          heap.outgrown * 0.1,
          "seed " + seed);
    }
  }

  @Test
  void aSampledProfileIsReadWithinATenth() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      long once = randomHeap(new Random(seed), () -> 1, 1).outgrown;
      Heap heap = randomHeap(random, () -> 1, 2000 * RATE / once);
      NavigableMap<Long, Long> sampled = new TreeMap<>();
      heap.objects.forEach(
          (size, count) -> {
            double chance = 1 - Math.exp(-(double) size / RATE);
            double mean = count * chance;
            long hits = Math.round(mean + random.nextGaussian() * Math.sqrt(mean * (1 - chance)));
            if (hits > 0) {
              sampled.put(size, Math.round(hits / chance));
            }
          });
      SizeHistogram histogram =
          new SizeHistogram(
              new SizeHistogram.Appends(heap.arrays, GrowthStep.ELEMENTS, 1, false),
              sampled,
              Map.of(),
              RATE);
      assertEquals(
          (double) heap.outgrown,
          outgrown(histogram, sampled),
          heap.outgrown * 0.1,
          "seed " + seed);
    }
  }

  @Test
  void theElementsOwnObjectsAreNoArrays() {
    // A hundred slices of two pointers, each to an object of 32 bytes, which is the next bucket's
    // size.
    NavigableMap<Long, Long> objects = new TreeMap<>(Map.of(8L, 100L, 16L, 100L, 32L, 200L));
    SizeHistogram histogram =
        new SizeHistogram(
            new SizeHistogram.Appends(new ArraySizes(8, true), GrowthStep.ELEMENTS, 1, true),
            objects,
            Map.of(),
            1);
    assertEquals(800, outgrown(histogram, objects));
    assertEquals(0, histogram.ownShare(32));
  }

  @Test
  void sampledElementsAreNoArraysEither() {
    // A million slices of 16 pointers, each to an object of 256 bytes, which is the next bucket's.
    NavigableMap<Long, Long> objects =
        new TreeMap<>(Map.of(64L, 1_000_000L, 128L, 1_000_000L, 256L, 16_000_000L));
    SizeHistogram histogram =
        new SizeHistogram(
            new SizeHistogram.Appends(new ArraySizes(8, true), GrowthStep.ELEMENTS, 1, true),
            objects,
            Map.of(),
            RATE);
    assertTrue(histogram.ownShare(256) < 0.1);
  }

  @Test
  void samplingDoesNotInventArraysBelowAFirstCapacity() {
    NavigableMap<Long, Long> objects = new TreeMap<>(Map.of(1024L, 100_000L, 2048L, 40_000L));
    SizeHistogram histogram =
        new SizeHistogram(
            new SizeHistogram.Appends(new ArraySizes(8, false), GrowthStep.ELEMENTS, 1, false),
            objects,
            Map.of(),
            RATE);
    assertEquals(1024 * 40_000, outgrown(histogram, objects), 1);
  }

  @Test
  void anUnknownElementIsToldFromItsSizes() {
    Heap heap = new Heap(new ArraySizes(24, false));
    heap.grow(2000, () -> 1, 1);
    SizeHistogram histogram =
        new SizeHistogram(
            new SizeHistogram.Appends(null, GrowthStep.ELEMENTS, 1, false),
            heap.objects,
            Map.of(),
            1);
    assertEquals(24, histogram.arrays().size());
    assertEquals((double) heap.outgrown, outgrown(histogram, heap.objects));
  }

  @Test
  void anyFewSamplesGiveSharesBetweenNoneAndAll() {
    Random random = new Random(1);
    List<GrowthStep> steps = List.of(GrowthStep.values());
    for (int round = 0; round < 20_000; round++) {
      int size = ELEMENT_SIZES[random.nextInt(ELEMENT_SIZES.length)];
      NavigableMap<Long, Long> observed = new TreeMap<>();
      for (int i = random.nextInt(3); i >= 0; i--) {
        observed.put(
            ArraySizes.BYTES.bytesOf(16 + random.nextInt(1 << random.nextInt(12))),
            1L + random.nextInt(100_000));
      }
      SizeHistogram.Appends appends =
          new SizeHistogram.Appends(
              new ArraySizes(size, size % 8 == 0 && random.nextBoolean()),
              steps.get(random.nextInt(steps.size())),
              1 + random.nextInt(3),
              random.nextBoolean());
      SizeHistogram histogram =
          new SizeHistogram(appends, observed, Map.of(), random.nextBoolean() ? 1 : RATE);
      for (long each : observed.keySet()) {
        double share = histogram.outgrownShare(each);
        assertTrue(share >= 0 && share <= 1.001, () -> share + " of " + observed + " " + appends);
      }
    }
  }
}
