package noalias.site;

import java.util.function.IntSupplier;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * One reason, as a span of the site's own file.
 *
 * @param subject the name that its form asks for, or empty
 * @param inlining the inliner's figures, for an inlined call
 */
public record Cause(
    CauseForm form, int start, int end, String subject, @Nullable Inlining inlining) {
  public Cause(CauseForm form, Node at, String subject) {
    this(form, at.start(), at.end(), subject, null);
  }

  public CauseKind kind() {
    return form.kind();
  }

  /** For printing only. Decide on the form. */
  public String detail() {
    return form.describe(subject);
  }

  /** A callee's cost, and the most that the call site accepts. */
  public record Inlining(IntSupplier lazyCost, int budget) {
    /** It can take the callee's whole package to work out, so ask only to show it. */
    public int cost() {
      return lazyCost.getAsInt();
    }
  }
}
