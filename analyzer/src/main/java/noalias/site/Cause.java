package noalias.site;

import org.jspecify.annotations.Nullable;

/**
 * One reason, as a span of the site's own file.
 *
 * @param inlining the inliner's figures, for an inlined call
 */
public record Cause(
    CauseKind kind, int start, int end, String detail, @Nullable Inlining inlining) {
  public Cause(CauseKind kind, int start, int end, String detail) {
    this(kind, start, end, detail, null);
  }

  /** A callee's cost, and the most that the call site accepts. */
  public record Inlining(int cost, int budget) {}
}
