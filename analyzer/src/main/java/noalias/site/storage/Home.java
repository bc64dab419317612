package noalias.site.storage;

/** Where an array lives. */
public enum Home {
  HEAP,
  /** In a stack buffer while it fits one, and moved to the heap where the slice is handed on. */
  MOVED,
  /** In a stack buffer while it fits one. */
  BUFFER,
  /** On the stack, with a constant size. */
  FIXED,
  UNKNOWN
}
