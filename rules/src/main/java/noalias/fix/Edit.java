package noalias.fix;

import java.util.Set;

/**
 * Replaces a span of bytes. The replacement already has the file's line ends.
 *
 * @param declares the variables that it adds, which no other edit of its declaration may add too
 */
public record Edit(int start, int end, String replacement, Set<NewName> declares) {
  /** A name within the top-level declaration at that offset. */
  public record NewName(int declaration, String name) {}

  public Edit(int start, int end, String replacement) {
    this(start, end, replacement, Set.of());
  }
}
