package noalias.profile.growth;

import noalias.query.ArraySizes;

/**
 * One change to the way that append grows a slice.
 *
 * @param from the least length that it applies to
 * @param to the capacity that it asks for; 0 where it doubles
 */
public record GrowthPolicy(Kind kind, long from, long to) {
  public enum Kind {
    /** Growth is left to append. */
    NONE,
    /** A full slice gets twice the room, where append would add a quarter. */
    DOUBLE,
    /** The same once an eighth of its room is left, for a test that not every append passes. */
    DOUBLE_EARLY,
    /** A full slice gets room for {@code to} elements. From 0, that is its first capacity. */
    LEAP,
    /** The slice starts with room for {@code to} elements on the stack. */
    STACK
  }

  /** {@link Kind#DOUBLE_EARLY} grows a slice whose spare room is less than its length over this. */
  public static final int EARLY_DIVISOR = 8;

  public static final GrowthPolicy NONE = new GrowthPolicy(Kind.NONE, 0, 0);
  public static final GrowthPolicy DOUBLE =
      new GrowthPolicy(Kind.DOUBLE, ArraySizes.DOUBLING_ENDS, 0);
  public static final GrowthPolicy DOUBLE_EARLY = new GrowthPolicy(Kind.DOUBLE_EARLY, 1024, 0);

  public static GrowthPolicy leap(long from, long to) {
    return new GrowthPolicy(Kind.LEAP, from, to);
  }

  public static GrowthPolicy onStack(long capacity) {
    return new GrowthPolicy(Kind.STACK, 0, capacity);
  }

  public boolean isFirstCapacity() {
    return kind == Kind.LEAP && from == 0;
  }

  /** The longest that a slice gets in an array of that capacity. */
  long longestIn(long capacity) {
    if (kind != Kind.DOUBLE_EARLY || capacity < from) {
      return capacity;
    }
    long length = Math.max(from, capacity * EARLY_DIVISOR / (EARLY_DIVISOR + 1));
    while (capacity - length >= length / EARLY_DIVISOR) {
      length++;
    }
    return length;
  }

  /** The capacity that it asks for when a slice leaves such an array; 0 if it does not apply. */
  long wantedAfter(long capacity) {
    return switch (kind) {
      case NONE, STACK -> 0;
      case DOUBLE, DOUBLE_EARLY -> capacity >= from ? 2 * longestIn(capacity) : 0;
      case LEAP -> capacity >= from && capacity < to ? to : 0;
    };
  }
}
