package noalias.fix.proof;

/** What a fix may cost. */
public enum AllocationRisk {
  LEAVES_STACK("a short slice would go to the heap, where it now stays on the stack"),
  LEAVES_CALLERS_STACK(
      "a caller that inlines the function would allocate a short slice that it now keeps on the stack"),
  STOPS_FREEING("an append that frees its outgrown arrays would stop doing so"),
  OTHER_STEPS("the slice would grow in other steps, which take more bytes at some lengths"),
  SECOND_ARRAY("the slice would allocate its first array as well as the new one"),
  GROWS_ON("the slice is appended to under another name, and would have no room left for that"),
  CALLER_GROWS_ON("other code appends to the slice later, and would have no room left for that"),
  CALLER_KEEPS(
      "a caller keeps the result from one iteration to the next, and would allocate the short first one that it now has on the stack"),
  STARTS_INLINING("the function would become inlinable, which can cost its callers allocations"),
  ENDS_INLINING("the function would be too large to inline, which saves its callers allocations"),
  ENDS_CALLERS_INLINING("a caller may become too large to inline, which can cost allocations"),
  LARGE_FRAME("the array would be in every frame of a function that may recurse"),
  CAPACITY_SEEN("the slice would get another capacity, which other code may see"),
  MISCOMPILED("Go 1.26.8 would miscompile the result (golang/go#81612, golang/go#79909)"),
  CANNOT_TELL("noalias cannot tell whether the slice would leave the stack");

  private final String reason;

  AllocationRisk(String reason) {
    this.reason = reason;
  }

  /** False where the fix is only not proved, or is wrong in another way. */
  public boolean costsMore() {
    return compareTo(LARGE_FRAME) < 0;
  }

  public String reason() {
    return reason;
  }

  /** The same, where it holds only for an inlined copy. */
  AllocationRisk inCaller() {
    return this == LEAVES_STACK ? LEAVES_CALLERS_STACK : this;
  }
}
