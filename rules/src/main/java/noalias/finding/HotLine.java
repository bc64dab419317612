package noalias.finding;

import java.util.List;
import java.util.Map;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.fix.Patch;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.profile.match.Hotspots;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.Units;
import noalias.query.DeclarationIndex;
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

  public @Nullable Fix fix(Rewrite rewrite, String title) {
    return fix(Map.of(declaration.code(), rewrite), title);
  }

  /**
   * Takes the rewrites of declarations in its file. Null if one may not be rewritten, or its new
   * text needs a name that is taken.
   */
  public @Nullable Fix fix(Map<DeclarationIndex, Rewrite> rewrites, String title) {
    Patch patch = new Patch();
    for (Map.Entry<DeclarationIndex, Rewrite> each : rewrites.entrySet()) {
      DeclarationIndex code = each.getKey();
      boolean allowed = declaration.file().source().error() == null && Prover.mayRewrite(code);
      UnprovedFix draft = allowed ? each.getValue().finish() : null;
      if (draft == null || !patch.add(new Fix(title, RISK, Prover.edits(code, draft)))) {
        return null;
      }
    }
    return new Fix(title, RISK, patch.edits().stream().map(this::narrowed).toList());
  }

  /** Edits of whole lines would keep the fixes of two neighbouring lines from going together. */
  private Edit narrowed(Edit edit) {
    boolean endsLine = edit.end() > edit.start() && edit.replacement().endsWith("\n");
    return endsLine && declaration.text().bytes()[edit.end() - 1] == '\n'
        ? new Edit(
            edit.start(),
            edit.end() - 1,
            edit.replacement().substring(0, edit.replacement().length() - 1))
        : edit;
  }

  private double share() {
    return (double) bytes() / Math.max(1, totalBytes);
  }
}
