package noalias.profile.pprof;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The allocations of one size under one call stack.
 *
 * @param locations the innermost frame of each physical call, from the leaf outwards; never empty
 * @param size the bytes of each object, rounded up to its size class
 * @param liveObjects those that were still in use at the last garbage collection before the profile
 */
public record Sample(
    List<StackFrame> locations, long size, long objects, long bytes, long liveObjects) {
  /** The runtime records no more than this, so only a damaged profile loses frames to it. */
  private static final int MOST_FRAMES = 1024;

  public long liveBytes() {
    return liveObjects * size;
  }

  /** Where the allocation was made. The runtime's own frames are not in a heap profile. */
  public StackFrame leaf() {
    return locations.get(0);
  }

  /** The benchmark or test that it was made for: the outermost function of a test file. */
  public @Nullable PprofFunction benchmark() {
    for (int i = locations.size() - 1; i >= 0; i--) {
      StackFrame physical = locations.get(i);
      while (physical.inlinedInto() != null) {
        physical = physical.inlinedInto();
      }
      if (physical.pprofFunction().isTest()) {
        return physical.pprofFunction();
      }
    }
    return null;
  }

  /** Every frame from the leaf outwards, the inlined ones too. */
  public List<StackFrame> stack() {
    List<StackFrame> stack = new ArrayList<>();
    for (StackFrame location : locations) {
      for (StackFrame frame = location;
          frame != null && stack.size() < MOST_FRAMES;
          frame = frame.inlinedInto()) {
        stack.add(frame);
      }
    }
    return stack;
  }

  public static double objectsOf(List<Sample> samples) {
    double objects = 0;
    for (Sample sample : samples) {
      objects += (double) sample.objects;
    }
    return objects;
  }
}
