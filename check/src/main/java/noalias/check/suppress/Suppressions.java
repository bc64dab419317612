package noalias.check.suppress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.finding.Finding;
import noalias.query.directive.Directives;
import noalias.query.directive.LineComment;
import noalias.source.Needle;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;

/** The comments of one file that switch findings off. */
public final class Suppressions {
  private static final Needle OWN = new Needle(Ignore.PREFIX);
  private static final Needle FOREIGN = new Needle("lint");

  final SourceText text;
  final List<Suppression> all = new ArrayList<>();
  final List<LineComment> comments = new ArrayList<>();
  private final Map<Ignore, BitSet> lines = new HashMap<>();

  private Suppressions(SourceText text) {
    this.text = text;
  }

  public static boolean mayHaveOwn(SourceText text) {
    return OWN.occursIn(text);
  }

  static boolean mayBeIn(SourceText text) {
    return FOREIGN.occursIn(text) || mayHaveOwn(text);
  }

  public static Suppressions of(SourceFile source) {
    SourceText text = source.text();
    Suppressions suppressions = new Suppressions(text);
    if (!mayBeIn(text)) {
      return suppressions;
    }
    Directives directives = new Directives(source);
    for (LineComment comment : directives.comments()) {
      suppressions.comments.add(comment);
      for (Ignore ignore : Ignore.in(comment)) {
        suppressions.add(
            new Suppression(comment, ignore, directives.linesOf(comment, ignore.kind().reach)));
      }
    }
    return suppressions;
  }

  public boolean covers(Finding finding) {
    for (Map.Entry<Ignore, BitSet> entry : lines.entrySet()) {
      Ignore ignore = entry.getKey();
      BitSet covered = entry.getValue();
      boolean atDeclaration =
          finding.declaration() != Finding.NOWHERE
              && ignore.countsAtDeclaration(finding)
              && covered.get(text.line(finding.declaration()));
      if ((atDeclaration || covered.get(text.line(finding.start()))) && ignore.applies(finding)) {
        return true;
      }
    }
    return false;
  }

  private void add(Suppression suppression) {
    all.add(suppression);
    lines
        .computeIfAbsent(suppression.ignore(), ignore -> new BitSet())
        .set(suppression.lines().first(), suppression.lines().last() + 1);
  }
}
