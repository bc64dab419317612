package noalias.site.storage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variable, field or other operand of some appends, in one compiled function.
 *
 * @param elementSize in bytes, or {@link #UNKNOWN_SIZE}
 * @param starts what else it is given, but for nil; a parameter or field starts with a foreign
 *     array
 * @param move null if the slice pass leaves it alone
 * @param miscompiled whether Go 1.26.8 leaves a stale pointer to its buffer: one to a part of an
 *     element (golang/go#81612), or that of a range loop which assigns it (golang/go#79909)
 */
public record GrownSlice(
    long elementSize,
    List<Backing> appends,
    List<Backing> starts,
    @Nullable HeapMove move,
    boolean miscompiled) {
  public static final int BUFFER_BYTES = 32;
  public static final long UNKNOWN_SIZE = -1;

  /** How many elements a stack buffer holds; for an unknown size, the most that it can. */
  public static long bufferLength(long elementSize) {
    return elementSize == 0 ? 0 : BUFFER_BYTES / Math.max(1, elementSize);
  }

  public List<Backing> backings() {
    List<Backing> all = new ArrayList<>(starts);
    all.addAll(appends);
    return all;
  }

  /** Whether any of its arrays lives there, at best. */
  public boolean uses(Home home) {
    return backings().stream().anyMatch(array -> array.atBest() == home);
  }

  /** Whether it grows in a buffer that it is moved from only on some paths. */
  public boolean mayStay() {
    return move != null && move.avoidable() && uses(Home.MOVED);
  }

  public boolean keepsCapacity() {
    return move != null && move.keepsCapacity();
  }

  /** Whether a short one is handed on with only the room that its length needs. */
  public boolean isCutToLength() {
    return uses(Home.MOVED) && !keepsCapacity();
  }

  public boolean isCertain() {
    boolean certain = true;
    for (Backing array : backings()) {
      certain &= array.certain();
    }
    return certain;
  }
}
