package noalias.finding;

import java.util.List;
import noalias.fix.Fix;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.profile.match.Hotspots;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.Units;
import noalias.source.SourceText;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * A place in the checked code, and the samples of a profile that a change there would save.
 *
 * @param totalBytes all that the profile holds
 */
public record HotLine(
    SourceDeclaration declaration, Node node, List<Sample> samples, long totalBytes) {
  private static final String RISK = "its gain rests on the workload that was profiled";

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

  /** Null if the declaration may not be rewritten, or the new text needs a name that is taken. */
  public @Nullable Fix fix(Rewrite rewrite, String title) {
    UnprovedFix draft = mayBeFixed() ? rewrite.finish() : null;
    return draft == null ? null : new Fix(title, RISK, Prover.edits(declaration.code(), draft));
  }

  public boolean mayBeFixed() {
    return declaration.file().source().error() == null && Prover.mayRewrite(declaration.code());
  }

  private double share() {
    return (double) bytes() / Math.max(1, totalBytes);
  }
}
