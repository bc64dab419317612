package noalias.fix.proof;

import java.util.ArrayList;
import java.util.List;
import noalias.site.storage.Backing;
import noalias.site.storage.Backing.Source;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Home;
import org.jspecify.annotations.Nullable;

/**
 * Judges a slice that gets its exact final capacity. That is at most one array, and none that
 * growth ends with is smaller. So it can lose only at a length where growth never left the stack.
 */
final class ExactCapacityProof {

  private ExactCapacityProof() {}

  static @Nullable AllocationRisk allocationRisk(GrownSlice old, GrownSlice fixed) {
    if (allocations(fixed) > Math.max(1, allocations(old))) {
      return AllocationRisk.SECOND_ARRAY;
    }
    for (Backing start : starts(fixed)) {
      if (start.source() == Source.GROW && usesBuffer(old)) {
        return AllocationRisk.LEAVES_STACK;
      } else if (start.source() == Source.MAKE && start.count() != 0) {
        if (!covers(start, old)) {
          return AllocationRisk.LEAVES_STACK;
        } else if (!start.certain() && old.isCertain() && lengthOnStack(old) > 0) {
          return AllocationRisk.CANNOT_TELL;
        }
      }
    }
    return null;
  }

  /** What a slice is assigned after its last append is no part of its growth. */
  private static List<Backing> starts(GrownSlice slice) {
    int end = slice.appends().get(slice.appends().size() - 1).at().end();
    List<Backing> starts = new ArrayList<>(slice.starts());
    starts.removeIf(start -> start.at().start() >= end);
    return starts;
  }

  private static int allocations(GrownSlice slice) {
    int count = 0;
    for (Backing start : starts(slice)) {
      boolean made = start.source() == Source.MAKE || start.source() == Source.LITERAL;
      count += made && start.count() != 0 ? 1 : 0;
    }
    return count;
  }

  /** Whether {@code make} is on the stack at every length at which {@code old} was. */
  private static boolean covers(Backing make, GrownSlice old) {
    return switch (make.atBest()) {
      case FIXED -> true;
      case BUFFER ->
          fixedLength(old)
              <= (old.elementSize() > 0 ? GrownSlice.bufferLength(old.elementSize()) : 0);
      default -> lengthOnStack(old) < Math.max(1, make.count());
    };
  }

  /** The longest that the slice can get without a heap allocation. */
  private static long lengthOnStack(GrownSlice slice) {
    return Math.max(
        fixedLength(slice), usesBuffer(slice) ? GrownSlice.bufferLength(slice.elementSize()) : 0);
  }

  static long fixedLength(GrownSlice slice) {
    long longest = 0;
    for (Backing start : starts(slice)) {
      longest = Math.max(longest, start.atBest() == Home.FIXED ? start.count() : 0);
    }
    return longest;
  }

  private static boolean usesBuffer(GrownSlice slice) {
    return slice.mayStay() || slice.uses(Home.BUFFER);
  }
}
