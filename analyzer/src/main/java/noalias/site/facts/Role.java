package noalias.site.facts;

/** What the code around an expression does with it. */
public enum Role {
  /** It is the whole target of an assignment, an update or a range clause. */
  ASSIGNED,
  /** A field or array element in its own memory is assigned. */
  PART_ASSIGNED,
  /** By {@code &}, by slicing an array, or by a method with a pointer receiver. */
  ADDRESSED,
  /** An element of this slice or map is assigned. */
  ELEMENT_ASSIGNED,
  /** An element of this slice has its address taken. */
  ELEMENT_ADDRESSED,
  INDEXED,
  /** A field is selected from it, or from what it points to. */
  SELECTED,
  LENGTH,
  CAPACITY,
  SLICED,
  RANGED,
  COMPARED,
  /** It is the first operand of {@code append}. */
  APPENDED_TO,
  /** Its elements are read or written in bulk: by a spread, {@code copy} or {@code string(s)}. */
  BULK,
  CONVERTED,
  PASSED,
  RECEIVER,
  RETURNED,
  /** Any other use of its value. */
  COPIED;

  /** Whether a slice in this role shows only its elements: not its array, capacity or nil. */
  public boolean showsOnlyElements() {
    return switch (this) {
      case ASSIGNED, ELEMENT_ASSIGNED, INDEXED, LENGTH, RANGED, BULK -> true;
      default -> false;
    };
  }
}
