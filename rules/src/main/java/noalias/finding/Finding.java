package noalias.finding;

import java.util.Comparator;
import java.util.List;
import noalias.site.Cause;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * Something to tell the user.
 *
 * @param start the offset of the word {@code append} or {@code defer}
 * @param message one line of plain text, without the rule
 * @param related the blockers, or a defer's reasons
 */
public record Finding(
    String rule,
    Level level,
    SourceText text,
    int start,
    int end,
    String function,
    String message,
    List<Cause> causes,
    List<Related> related,
    @Nullable Fix fix) {
  /** A plain lambda, since those of {@link Comparator} are not in the class-data archive. */
  public static final Comparator<Finding> BY_POSITION = (a, b) -> a.start() - b.start();
}
