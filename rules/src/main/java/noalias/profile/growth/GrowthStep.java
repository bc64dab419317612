package noalias.profile.growth;

/** Which array can follow which. Where several meet in one slice, the last of them holds. */
public enum GrowthStep {
  /** Each array is a copy or the only one, and replaces no other. */
  ONCE,
  /** An element or a few at a time, so no size is skipped. */
  ELEMENTS,
  /** A spread, which can skip sizes. */
  SPREAD,
  /** At least twice the size, as in bytes.Buffer. */
  DOUBLING,
  /** Chunks that are all copied into one array at the end, as in io.ReadAll. */
  CHUNKS
}
