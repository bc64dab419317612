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
 * @param start the offset of what it is about, such as the word {@code append}
 * @param message one line of plain text, without the rule
 * @param causes may be worked out when first read, which can take far longer than the finding did
 * @param related the blockers, or a defer's reasons
 * @param profile what a heap profile shows of the append, if one was given and shows anything
 * @param declaration where the slice or map that it is about is declared, or {@link #NOWHERE}
 * @param peer the linter that gives the same advice, if any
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
    @Nullable AppendProfile profile,
    int declaration,
    @Nullable Peer peer) {
  public static final int NOWHERE = -1;
  public static final Comparator<Finding> BY_POSITION = Comparator.comparingInt(Finding::start);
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
    this(
        rule,
        level,
        text,
        start,
        end,
        function,
        message,
        causes,
        related,
        lazyFix,
        null,
        NOWHERE,
        rule.peer());
  }

  /**
   * The best fix, safe or not. The first call works it out and proves it, and must come from the
   * thread that checked the file.
   */
  public @Nullable Fix fix() {
    return lazyFix.get();
  }

  /** The same with its fix and causes worked out, which no longer holds on to the analysis. */
  public Finding settled() {
    Fix fix = fix();
    return with(level, List.copyOf(causes), () -> fix, profile, declaration, peer);
  }

  /** The same without its fix, unless that is safe or rests on a profile. */
  public Finding withoutRiskyFix() {
    Fix fix = fix();
    return fix == null || fix.safe() || profile != null
        ? this
        : with(level, causes, NO_FIX, profile, declaration, peer);
  }

  public Finding because(List<Cause> other) {
    return with(level, other, lazyFix, profile, declaration, peer);
  }

  public Finding withLevel(Level other) {
    return with(other, causes, lazyFix, profile, declaration, peer);
  }

  public Finding withProfile(AppendProfile shown) {
    return with(level, causes, lazyFix, shown, declaration, peer);
  }

  public Finding withDeclaration(int offset) {
    return with(level, causes, lazyFix, profile, offset, peer);
  }

  public Finding withPeer(Peer other) {
    return with(level, causes, lazyFix, profile, declaration, other);
  }

  private Finding with(
      Level level,
      List<Cause> causes,
      Supplier<@Nullable Fix> fix,
      @Nullable AppendProfile profile,
      int declaration,
      @Nullable Peer peer) {
    return new Finding(
        rule,
        level,
        text,
        start,
        end,
        function,
        message,
        causes,
        related,
        fix,
        profile,
        declaration,
        peer);
  }
}
