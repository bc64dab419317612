package noalias.finding;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import noalias.fix.Fix;
import noalias.profile.pprof.AppendProfile;
import noalias.site.Cause;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * Something to tell the user.
 *
 * @param start the offset of the word {@code append} or {@code defer}
 * @param message one line of plain text, without the rule
 * @param related the blockers, or a defer's reasons
 * @param profile what a heap profile shows of the append, if one was given and shows anything
 */
public record Finding(
    Rule rule,
    Level level,
    SourceText text,
    int start,
    int end,
    String function,
    String message,
    List<Cause> causes,
    List<Related> related,
    Supplier<@Nullable Fix> lazyFix,
    @Nullable AppendProfile profile) {
  /** A plain lambda, since the JVM would link those of {@link Comparator} at run time. */
  public static final Comparator<Finding> BY_POSITION = (a, b) -> a.start() - b.start();

  public static final Supplier<@Nullable Fix> NO_FIX = () -> null;

  public Finding(
      Rule rule,
      Level level,
      SourceText text,
      int start,
      int end,
      String function,
      String message,
      List<Cause> causes,
      List<Related> related,
      Supplier<@Nullable Fix> lazyFix) {
    this(rule, level, text, start, end, function, message, causes, related, lazyFix, null);
  }

  /**
   * The best fix, safe or not. The first call works it out and proves it, and must come from the
   * thread that checked the file.
   */
  public @Nullable Fix fix() {
    return lazyFix.get();
  }

  /** The same with its fix worked out, which no longer holds on to the analysis. */
  public Finding settled() {
    Fix fix = fix();
    return new Finding(
        rule, level, text, start, end, function, message, causes, related, () -> fix, profile);
  }

  public Finding because(List<Cause> other) {
    return new Finding(
        rule, level, text, start, end, function, message, other, related, lazyFix, profile);
  }

  public Finding withLevel(Level other) {
    return new Finding(
        rule, other, text, start, end, function, message, causes, related, lazyFix, profile);
  }
}
