package noalias.toolchain;

import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.site.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A verdict for one piece of emitted code: an append in its own body, or one copy of it.
 *
 * @param copy null for its own body
 */
record ExpectedVerdict(AppendSite site, @Nullable Copy copy, EmittedFunction function) {
  Verdict verdict() {
    return copy == null ? site.verdict() : copy.verdict();
  }

  @Nullable Boolean proved() {
    return copy == null ? site.proved() : copy.proved();
  }
}
