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
    /** A full slice gets room for {@code to} elements. From 0, that is its first capacity. */
    LEAP,
    /** The slice starts with room for {@code to} elements on the stack. */
    STACK
  }

  public static final GrowthPolicy NONE = new GrowthPolicy(Kind.NONE, 0, 0);
  public static final GrowthPolicy DOUBLE =
      new GrowthPolicy(Kind.DOUBLE, ArraySizes.DOUBLING_ENDS, 0);

  public static GrowthPolicy leap(long from, long to) {
    return new GrowthPolicy(Kind.LEAP, from, to);
  }

  static GrowthPolicy onStack(long capacity) {
    return new GrowthPolicy(Kind.STACK, 0, capacity);
  }

  public boolean isFirstCapacity() {
    return kind == Kind.LEAP && from == 0;
  }

  /**
   * The capacity that it asks for when a slice of that capacity is full; 0 if it does not apply.
   */
  long wantedAfter(long capacity) {
    return switch (kind) {
      case NONE, STACK -> 0;
      case DOUBLE -> capacity >= from ? 2 * capacity : 0;
      case LEAP -> capacity >= from && capacity < to ? to : 0;
    };
  }
}
