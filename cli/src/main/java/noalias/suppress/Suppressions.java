package noalias.suppress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.finding.Finding;
import noalias.parse.GoParser;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import noalias.syntax.SourceFile;

/** The comments of one file that switch findings off. */
public final class Suppressions {
  private static final Needle OWN = new Needle(Directive.OWN);
  private static final Needle FOREIGN = new Needle("lint");

  final SourceText text;
  final List<Suppression> all = new ArrayList<>();
  private final Map<String, BitSet> linesByRule = new HashMap<>();

  private Suppressions(SourceText text) {
    this.text = text;
  }

  public static boolean mayHaveOwn(SourceText text) {
    return OWN.occursIn(text.bytes());
  }

  public static Suppressions of(SourceFile source) {
    SourceText text = source.text();
    Suppressions suppressions = new Suppressions(text);
    if (!FOREIGN.occursIn(text.bytes()) && !mayHaveOwn(text)) {
      return suppressions;
    }
    List<Comment> comments = GoParser.comments(text);
    Reach reach = new Reach(source, comments);
    for (int i = 0; i < comments.size(); i++) {
      Comment comment = comments.get(i);
      if (text.bytes()[comment.start() + 1] == '/') {
        Directive directive = Directive.parse(text.slice(comment.start() + 2, comment.end()));
        if (directive != null) {
          suppressions.all.add(reach.of(i, directive));
        }
      }
    }
    return suppressions;
  }

  public boolean covers(Finding finding) {
    if (all.isEmpty()) {
      return false;
    }
    return linesByRule
        .computeIfAbsent(finding.rule().id(), this::lines)
        .get(text.line(finding.start()));
  }

  private BitSet lines(String rule) {
    BitSet lines = new BitSet();
    for (Suppression suppression : all) {
      if (suppression.directive().applies(rule)) {
        lines.set(suppression.firstLine(), suppression.lastLine() + 1);
      }
    }
    return lines;
  }
}
