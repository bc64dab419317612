package noalias.finding;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import noalias.fix.Fix;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.match.Hotspots;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.Units;
import noalias.source.SourceText;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * A place in the checked code, and the samples of a profile that a change there would save.
 *
 * @param least the bytes that are worth a finding
 */
public record HotLine(
    SourceDeclaration declaration, Node node, List<Sample> samples, Hotspots hotspots, long least) {
  /** A fix that adds this many lines is long. */
  private static final int LONG = 4;

  /** What a share of the profile comes to. */
  public static long leastBytes(Hotspots hotspots, double share) {
    return Math.max(1, Math.round(share * (double) hotspots.totalBytes()));
  }

  /** Whether more than a tenth of the bytes were still in use when the profile was written. */
  public boolean stayAlive() {
    return samples.stream().mapToLong(Sample::liveBytes).sum() > bytes() / 10;
  }

  public long bytes() {
    return samples.stream().mapToLong(Sample::bytes).sum();
  }

  public long objects() {
    return samples.stream().mapToLong(Sample::objects).sum();
  }

  /** "1.2 MB (32% of the profile)" */
  public String cost() {
    return Units.bytes(bytes()) + " (" + Units.percent(share()) + " of the profile)";
  }

  /** It is a warning if it has a fix, and otherwise a note. */
  public Finding finding(Rule rule, Message message, @Nullable Fix fix) {
    AppendProfile profile =
        new AppendProfile(bytes(), objects(), 0, share(), 0, List.of(), List.of(), List.of(), 0);
    SourceText text = declaration.text();
    return new Finding(
            rule,
            fix != null ? Level.WARNING : Level.NOTE,
            text,
            node.start(),
            Math.min(node.end(), text.lineEnd(text.line(node.start()))),
            declaration.name(),
            message.toString(),
            List.of(),
            List.of(),
            () -> fix)
        .withProfile(profile)
        .withDeclaration(node.start());
  }

  public @Nullable Fix fix(Rewrite rewrite, String title) {
    return fix(Map.of(declaration, rewrite), title);
  }

  /**
   * Takes the rewrites of declarations in its file. Null if one may not be rewritten, or if the fix
   * saves too little for the lines that it adds.
   */
  public @Nullable Fix fix(Map<SourceDeclaration, Rewrite> rewrites, String title) {
    // A goto could jump over a variable that the fix declares.
    Fix fix =
        rewrites.keySet().stream().anyMatch(each -> each.code().hasGoto())
            ? null
            : ProfileFix.of(rewrites, title, declaration.text(), draft -> null).fix();
    return fix != null && (addedLines(fix) < LONG || justifiesLongFix()) ? fix : null;
  }

  /** Whether it is a large enough share of its benchmark or profile, in bytes or in allocations. */
  public boolean justifiesLongFix() {
    if (bytes() >= ProfileFix.TIMES_A_FINDING * least) {
      return true;
    }
    PprofFunction benchmark =
        samples.stream()
            .max(Comparator.comparingLong(Sample::bytes))
            .map(Sample::benchmark)
            .orElse(null);
    double leastShare = (double) least / (double) hotspots.totalBytes();
    return bytes() >= ProfileFix.TIMES_A_FINDING * leastShare * (double) hotspots.bytesOf(benchmark)
        || objects() >= hotspots.objectsOf(benchmark) / 10;
  }

  private long addedLines(Fix fix) {
    SourceText text = declaration.text();
    return fix.edits().stream()
        .mapToLong(
            edit ->
                edit.replacement().chars().filter(each -> each == '\n').count()
                    - (text.line(edit.end()) - text.line(edit.start())))
        .sum();
  }

  private double share() {
    return (double) bytes() / Math.max(1, hotspots.totalBytes());
  }
}
