package noalias.profile.growth;

import java.util.List;

/**
 * Slices that went through the same arrays.
 *
 * @param sizes the bytes of each array, from the first to the last
 * @param start their capacity before the first array; 0 if they were empty
 * @param least the shortest that they can have ended
 * @param most the longest
 */
public record GrowthPath(List<Long> sizes, long start, long least, long most, double slices) {
  /** The size of the array that they ended in. */
  long last() {
    return sizes.get(sizes.size() - 1);
  }

  /** What one of them allocated. */
  long bytes() {
    long bytes = 0;
    for (long size : sizes) {
      bytes += size;
    }
    return bytes;
  }
}
