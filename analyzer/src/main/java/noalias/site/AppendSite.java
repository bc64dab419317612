package noalias.site;

import java.util.List;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A call of the builtin {@code append}.
 *
 * @param proved the alias pass's answer alone, or null if it cannot be told
 * @param aliasedInSameAssignment where an assignment that the compiler proves also copies the old
 *     slice, as {@code cur, prev = append(cur, x), cur} does (golang/go#80697); null if it does not
 */
public record AppendSite(
    Expr.Call call,
    String function,
    Verdict verdict,
    @Nullable Boolean proved,
    List<Cause> causes,
    @Nullable Cause aliasedInSameAssignment)
    implements Site {
  @Override
  public int offset() {
    return call.function().unparen().start();
  }
}
