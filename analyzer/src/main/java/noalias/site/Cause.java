package noalias.site;

import java.util.function.IntSupplier;
import noalias.syntax.Node;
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

  public Cause(CauseKind kind, Node at, String detail) {
    this(kind, at.start(), at.end(), detail);
  }

  /** A callee's cost, and the most that the call site accepts. */
  public record Inlining(IntSupplier lazyCost, int budget) {
    /** It can take the callee's whole package to work out, so ask only to show it. */
    public int cost() {
      return lazyCost.getAsInt();
    }
  }
}
