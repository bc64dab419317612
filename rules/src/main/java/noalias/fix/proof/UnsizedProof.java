package noalias.fix.proof;

import java.util.List;
import noalias.query.ArraySizes;
import noalias.site.storage.Backing;
import noalias.site.storage.Backing.Source;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Home;
import org.jspecify.annotations.Nullable;

/** Judges a slice that still grows by append: each of its arrays must do as well as it did. */
final class UnsizedProof {

  private UnsizedProof() {}

  static @Nullable AllocationRisk allocationRisk(GrownSlice old, GrownSlice fixed) {
    List<Backing> then = arrays(old);
    List<Backing> now = arrays(fixed);
    if (then.size() != now.size()) {
      return AllocationRisk.CANNOT_TELL;
    }
    boolean otherSteps = old.keepsCapacity() != fixed.keepsCapacity();
    for (int i = 0; i < then.size(); i++) {
      Backing was = then.get(i);
      Backing is = now.get(i);
      if (is.atBest().compareTo(was.atBest()) < 0) {
        return AllocationRisk.LEAVES_STACK;
      } else if (is.freed().compareTo(was.freed()) < 0) {
        return AllocationRisk.STOPS_FREEING;
      } else if (was.certain() && !is.certain()) {
        return AllocationRisk.CANNOT_TELL;
      }
      otherSteps |= is.source() == Source.APPEND && is.atBest() != was.atBest();
    }
    if (old.mayStay() && !fixed.mayStay() && fixed.uses(Home.MOVED)) {
      return AllocationRisk.LEAVES_STACK;
    }
    return otherSteps && !outgrowsBufferAsOnHeap(fixed) ? AllocationRisk.OTHER_STEPS : null;
  }

  /** Whether it may end with another capacity, as it does once it is moved from a stack buffer. */
  static boolean changesCapacity(GrownSlice old, GrownSlice fixed) {
    return fixed.isCutToLength() != old.isCutToLength()
        || fixed.uses(Home.BUFFER) != old.uses(Home.BUFFER);
  }

  /** What it allocates. An empty make or literal takes no array. */
  private static List<Backing> arrays(GrownSlice slice) {
    List<Backing> arrays = slice.backings();
    arrays.removeIf(array -> array.source() == Source.FOREIGN || array.count() == 0);
    return arrays;
  }

  /**
   * Whether growth on the heap passes through the buffer's capacity, so that both go on alike.
   * Where it does not, each is ahead of the other at some lengths.
   */
  private static boolean outgrowsBufferAsOnHeap(GrownSlice slice) {
    long size = slice.elementSize();
    long step = slice.appends().get(0).count();
    boolean steady = size > 0 && step > 0;
    for (Backing array : slice.backings()) {
      steady &= array.count() == (array.source() == Source.APPEND ? step : 0);
    }
    if (!steady) {
      return false;
    }
    long capacity = 0;
    while (capacity < GrownSlice.bufferLength(size)) {
      capacity = new ArraySizes(size, false).grow(capacity, (capacity / step + 1) * step);
    }
    return capacity == GrownSlice.bufferLength(size);
  }
}
