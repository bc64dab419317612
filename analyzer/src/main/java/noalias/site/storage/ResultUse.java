package noalias.site.storage;

/** What a caller does with a slice that it is returned, where that hangs on how it was made. */
public enum ResultUse {
  APPENDED_TO,
  /** An inlined copy's result outlives the iteration of the caller's loop, but not the caller. */
  KEPT_ACROSS_ITERATIONS
}
