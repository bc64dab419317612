package noalias.finding;

/** Another linter that gives the same advice, so that a {@code //nolint} for it declines ours. */
public enum Peer {
  /** It reports on the declaration of the slice. */
  PREALLOC,
  /** It reports on the append. */
  MAKEZERO
}
