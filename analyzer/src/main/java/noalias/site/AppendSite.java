package noalias.site;

import java.util.List;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A call of the builtin {@code append}.
 *
 * @param proved the alias pass's answer alone, or null if it cannot be told
 * @param aliasedInSameAssignment where the old array is still used although the append, or an
 *     inlined copy of it, frees that array or may: {@code cur, prev = append(cur, x), cur}
 *     (golang/go#80697), or a later case of a select or switch that has run first. Otherwise null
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
