package noalias.profile.pprof;

import java.util.List;

/**
 * What a heap profile shows of one append, or of one call that grows a slice inside a library.
 *
 * @param bytes all that it allocated
 * @param outgrown the part of that in arrays that a larger one replaced
 * @param share {@link #atStake} over all the bytes of the profile
 * @param elementSize in bytes; 0 if it differs between the shapes of generic code
 * @param sizes its histogram, from the smallest array up
 * @param lengths where its slices ended, from the shortest up
 * @param callers who calls its function, the costliest first
 * @param saving the bytes that the finding's advice should save; 0 if there is no estimate
 */
public record AppendProfile(
    long bytes,
    long objects,
    long outgrown,
    double share,
    long elementSize,
    List<Size> sizes,
    List<Length> lengths,
    List<Caller> callers,
    long saving) {

  /** {@code objects} arrays of {@code bytes} each, of which {@code outgrown} were replaced. */
  public record Size(long bytes, long objects, long outgrown) {}

  /** So many slices ended with between {@code least} and {@code most} elements, both included. */
  public record Length(long least, long most, long slices) {}

  /** A call as the profile spells it, and the bytes that the append allocated under it. */
  public record Caller(String function, String file, int line, long bytes) {}

  /**
   * False for memory that is made anew or too large, of which only the bytes and share are known.
   */
  public boolean isOfGrowth() {
    return !sizes.isEmpty();
  }

  /** The bytes that its share is of, and that it is ranked by. */
  public long atStake() {
    return isOfGrowth() ? outgrown : bytes;
  }

  public AppendProfile withSaving(long expected) {
    return new AppendProfile(
        bytes, objects, outgrown, share, elementSize, sizes, lengths, callers, expected);
  }
}
