package noalias.finding;

import org.jspecify.annotations.Nullable;

/** A rule that reports at a defer. A defer gets the finding of the first rule that has one. */
public interface DeferRule extends Rule {
  @Nullable Finding check(DeferContext site);
}
