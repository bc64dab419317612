package noalias.site.storage;

/** The answer to a question about the compiler, from the least to the most certain yes. */
public enum Answer {
  NO,
  UNKNOWN,
  YES
}
