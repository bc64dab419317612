package noalias.site.storage;

import noalias.syntax.Node;

/**
 * An expression that can give a slice a new array.
 *
 * @param count the elements that an append adds, or the capacity of any other; {@link #VARIABLE} if
 *     it is no constant
 * @param atBest where the array lives if what cannot be told is small and keeps no argument
 * @param certain whether {@code atBest} hangs on no such thing
 * @param freed whether a freeing compiler frees the array that it replaces
 */
public record Backing(
    Source source, Node at, long count, Home atBest, boolean certain, Answer freed) {
  public static final long VARIABLE = -1;

  /** The kind of expression. */
  public enum Source {
    APPEND,
    MAKE,
    LITERAL,
    /** A call of {@code slices.Grow}. */
    GROW,
    /** Any other value, whose array came from elsewhere. */
    FOREIGN
  }

  public Home home() {
    return certain ? atBest : Home.UNKNOWN;
  }
}
