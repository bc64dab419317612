package noalias.site;

import java.util.List;
import java.util.function.Supplier;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A call of the builtin {@code append}.
 *
 * @param isGated whether it is in live code, and is a spread or has pointer elements. It then
 *     misses, unless the passes find that its function literal is never used
 * @param outcome may have to run the passes, which read every callee that could be inlined
 */
public record AppendSite(
    Expr.Call call, String function, boolean isGated, Supplier<Outcome> outcome) implements Site {
  /** What the passes make of an append. */
  public record Outcome(
      Verdict verdict,
      @Nullable Boolean proved,
      List<Cause> causes,
      @Nullable Cause aliasedInSameAssignment) {}

  @Override
  public int offset() {
    return call.function().unparen().start();
  }

  @Override
  public Verdict verdict() {
    return outcome.get().verdict;
  }

  @Override
  public List<Cause> causes() {
    return outcome.get().causes;
  }

  /** The alias pass's answer alone, or null if it cannot be told. */
  public @Nullable Boolean proved() {
    return outcome.get().proved;
  }

  /**
   * Where the old array is still used although the append, or an inlined copy of it, frees that
   * array or may: {@code cur, prev = append(cur, x), cur} (golang/go#80697), or a later case of a
   * select or switch that has run first. Otherwise null.
   */
  public @Nullable Cause aliasedInSameAssignment() {
    return isGated ? null : outcome.get().aliasedInSameAssignment;
  }
}
