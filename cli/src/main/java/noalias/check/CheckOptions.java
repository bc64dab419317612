package noalias.check;

import java.util.List;
import noalias.finding.RuleChoice;
import org.jspecify.annotations.Nullable;

/**
 * What to check and report, once flags and configuration are merged.
 *
 * @param hook whether the patterns are files that a git hook passes
 * @param revision what is older than this is not reported
 */
public record CheckOptions(
    List<String> patterns,
    boolean hook,
    RuleChoice rules,
    boolean unsafeFixes,
    @Nullable String revision) {}
