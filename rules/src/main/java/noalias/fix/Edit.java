package noalias.fix;

import java.util.Set;

/**
 * Replaces a span of bytes. The replacement already has the file's line ends.
 *
 * @param claims what it takes for itself, so that no edit that takes the same can go with it
 */
public record Edit(int start, int end, String replacement, Set<Claim> claims) {
  /** Something that the top-level declaration at an offset has only once. */
  public sealed interface Claim {}

  /** The name of a variable that the edit adds. */
  public record NewName(int declaration, String name) implements Claim {}

  /** What an inlinable function may still cost. Two edits that each fit may not fit together. */
  public record InliningBudget(int declaration) implements Claim {}

  public Edit(int start, int end, String replacement) {
    this(start, end, replacement, Set.of());
  }
}
