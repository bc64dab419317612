package noalias.finding;

import noalias.fix.Fix;
import org.jspecify.annotations.Nullable;

/** A rule that reports at an append. An append gets the finding of the first rule that has one. */
public interface AppendRule extends Rule {
  @Nullable Finding check(AppendContext site);

  /** The best fix for its finding there, proved, and safe or not. */
  default @Nullable Fix fix(AppendContext site) {
    return null;
  }
}
