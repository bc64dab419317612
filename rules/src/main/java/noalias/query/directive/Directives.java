package noalias.query.directive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.parse.GoParser;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;

/** The comments of one file that may be directives, and the one rule for how far they reach. */
public final class Directives {
  private final SourceFile source;
  private final SourceText text;
  private final List<LineComment> comments = new ArrayList<>();
  private final int packageClause;

  /** By line, the furthest end of the nodes that start on it. */
  private final Map<Integer, Integer> ends = new HashMap<>();

  private int indexedDeclarations;

  /** This scans the file, so first make sure that it holds the directive's name. */
  public Directives(SourceFile source) {
    this.source = source;
    this.text = source.text();
    List<Comment> all = GoParser.comments(text);
    this.packageClause = firstCode(text, all);
    int codeBelow = 0;
    for (int i = all.size() - 1; i >= 0; i--) {
      Comment comment = all.get(i);
      int next = skipSpace(text, comment.end());
      if (next == text.bytes().length || text.line(next) > text.line(comment.end()) + 1) {
        codeBelow = 0;
      } else if (i + 1 == all.size() || all.get(i + 1).start() != next) {
        codeBelow = text.line(next);
      }
      if (text.bytes()[comment.start() + 1] == '/') {
        comments.add(describe(comment, codeBelow));
      }
    }
    Collections.reverse(comments);
  }

  /** In source order. */
  public List<LineComment> comments() {
    return comments;
  }

  /** The lines covered, from the comment's own on. Must be asked in source order. */
  public LineRange linesOf(LineComment comment, Reach reach) {
    if (reach == Reach.FILE || (reach == Reach.BY_PLACE && comment.start() < packageClause)) {
      return new LineRange(1, text.lineCount());
    }
    boolean whole = reach == Reach.STATEMENT || (reach == Reach.BY_PLACE && !comment.followsCode());
    int subject = comment.subjectLine();
    return new LineRange(text.line(comment.start()), whole ? lastLineFrom(subject) : subject);
  }

  private LineComment describe(Comment comment, int codeBelow) {
    int line = text.line(comment.start());
    boolean followsCode = skipSpace(text, text.textStart(line)) < comment.start();
    return new LineComment(
        comment.start(),
        comment.end(),
        text.slice(comment.start() + 2, comment.end()),
        followsCode,
        followsCode || codeBelow == 0 ? line : codeBelow);
  }

  /** Where the package clause starts, given all the comments; the text's end if it has no code. */
  public static int firstCode(SourceText text, List<Comment> all) {
    int offset = skipSpace(text, text.textStart(1));
    for (int i = 0; i < all.size() && all.get(i).start() == offset; i++) {
      offset = skipSpace(text, all.get(i).end());
    }
    return offset;
  }

  private int lastLineFrom(int line) {
    List<TopLevel> declarations = source.declarations();
    for (; indexedDeclarations < declarations.size(); indexedDeclarations++) {
      TopLevel declaration = declarations.get(indexedDeclarations);
      if (declaration.start() > text.lineEnd(line)) {
        break;
      } else if (declaration.end() > text.lineStart(line)) {
        index(declaration);
      }
    }
    return text.line(ends.getOrDefault(line, text.lineStart(line)));
  }

  private void index(TopLevel declaration) {
    try {
      Trees.walk(
          declaration.parse(),
          node -> {
            ends.merge(text.line(node.start()), node.end(), Math::max);
            return true;
          });
    } catch (SyntaxException e) {
      // The analysis reports it, and finds nothing here for a directive to cover.
    }
  }

  private static int skipSpace(SourceText text, int from) {
    byte[] bytes = text.bytes();
    int offset = from;
    while (offset < bytes.length && bytes[offset] >= 0 && bytes[offset] <= ' ') {
      offset++;
    }
    return offset;
  }
}
