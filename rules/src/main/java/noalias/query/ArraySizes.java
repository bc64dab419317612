package noalias.query;

import java.util.Arrays;

/**
 * How the runtime sizes the arrays of one element type, on a 64-bit machine.
 *
 * @param size of one element; positive
 */
public record ArraySizes(long size, boolean pointers) {
  public static final ArraySizes BYTES = new ArraySizes(1, false);

  private static final long[] SIZE_CLASSES = {
    8, 16, 24, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 288, 320, 352,
    384, 416, 448, 480, 512, 576, 640, 704, 768, 896, 1024, 1152, 1280, 1408, 1536, 1792, 2048,
    2304, 2688, 3072, 3200, 3456, 4096, 4864, 5376, 6144, 6528, 6784, 6912, 8192, 9472, 9728, 10240,
    10880, 12288, 13568, 14336, 16384, 18432, 19072, 20480, 21760, 24576, 27264, 28672, 32768
  };
  private static final int LARGEST_CLASS = 32768;
  private static final int PAGE = 8192;
  private static final int HEADER = 8;
  private static final int LARGEST_WITHOUT_HEADER = 512;

  /** The allocator packs smaller objects without pointers into blocks of this size. */
  public static final long TINY_BLOCK = 16;

  /** From this capacity on, append grows a slice by less than double. */
  public static final int DOUBLING_ENDS = 256;

  /** The bytes that the allocator takes for an array, which is what a profile shows. */
  public long bytesOf(long capacity) {
    long bytes = capacity * size;
    if (bytes > LARGEST_CLASS - HEADER) {
      return (bytes + PAGE - 1) / PAGE * PAGE;
    }
    int found = Arrays.binarySearch(SIZE_CLASSES, bytes + header(bytes));
    return bytes == 0 ? 0 : SIZE_CLASSES[found >= 0 ? found : -found - 1];
  }

  /** The next smaller size that the allocator has; 0 if there is none. */
  public static long sizeBelow(long bytes) {
    int found = Arrays.binarySearch(SIZE_CLASSES, bytes);
    int index = found >= 0 ? found : -found - 1;
    return bytes > LARGEST_CLASS ? bytes - PAGE : index == 0 ? 0 : SIZE_CLASSES[index - 1];
  }

  /** The capacity that append gives an array of that many bytes. */
  public long capacityOf(long bytes) {
    return (bytes - header(bytes)) / size;
  }

  /** The capacity after an append that needs room for more than {@code capacity} elements. */
  public long grow(long capacity, long needed) {
    long wanted = capacity;
    if (needed > 2 * capacity || capacity < DOUBLING_ENDS) {
      wanted = Math.max(needed, 2 * capacity);
    }
    while (wanted < needed) {
      wanted += (wanted + 3 * DOUBLING_ENDS) / 4;
    }
    return Math.max(wanted, capacityOf(bytesOf(wanted)));
  }

  /** The least capacity from which one more element leads to at least {@code capacity}. */
  public long capacityBefore(long capacity) {
    long low = 0;
    long high = capacity;
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (grow(middle, middle + 1) >= capacity) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** The size of the array that replaces a full one of {@code bytes}; 0 stands for none yet. */
  public long after(long bytes) {
    long capacity = capacityOf(bytes);
    return Math.max(bytes + 1, bytesOf(grow(capacity, capacity + 1)));
  }

  private int header(long bytes) {
    return pointers && bytes > LARGEST_WITHOUT_HEADER && bytes <= LARGEST_CLASS ? HEADER : 0;
  }
}
