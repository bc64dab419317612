package noalias.query.directive;

import java.util.BitSet;
import noalias.source.Needle;
import noalias.source.SourceText;
import noalias.syntax.Node;
import noalias.syntax.SourceFile;

/** The parts of one file whose appends must be freed. */
public final class MustFreeMarks {
  public static final String DIRECTIVE = "//noalias:mustfree";

  private static final Needle NAME = new Needle(DIRECTIVE);

  private final SourceText text;
  private final BitSet lines = new BitSet();

  /** This searches the whole file, so make one for all of its declarations. */
  public MustFreeMarks(SourceFile source) {
    text = source.text();
    if (!mayBeIn(text)) {
      return;
    }
    Directives directives = new Directives(source);
    for (LineComment comment : directives.comments()) {
      // After code, it may follow another tool's directive.
      int at = (" //" + comment.words().replace('\t', ' ') + " ").indexOf(" " + DIRECTIVE + " ");
      if (at == 0 || (at > 0 && comment.followsCode())) {
        LineRange range = directives.linesOf(comment, Reach.STATEMENT);
        lines.set(range.first(), range.last() + 1);
      }
    }
  }

  static boolean mayBeIn(SourceText text) {
    return NAME.occursIn(text);
  }

  public boolean touch(Node node) {
    return !lines.isEmpty()
        && !lines.get(text.line(node.start()), text.line(node.end()) + 1).isEmpty();
  }

  public boolean covers(int offset) {
    return !lines.isEmpty() && lines.get(text.line(offset));
  }
}
