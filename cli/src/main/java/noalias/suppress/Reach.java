package noalias.suppress;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.source.SourceText;
import noalias.suppress.Directive.Kind;
import noalias.syntax.Comment;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;

/**
 * How far a directive reaches. After code, it covers that line. On a line of its own it covers what
 * starts right below its group of comments: the whole of it, as in golangci-lint, or for {@code
 * //lint:ignore} its first line, as in Staticcheck. Above the package clause that is the file.
 */
final class Reach {
  private final SourceFile source;
  private final SourceText text;
  private final List<Comment> comments;

  /** For each comment, the offset of the code right below its group, or -1. */
  private final int[] codeBelow;

  private final Map<Integer, Integer> endsByStart = new HashMap<>();
  private int indexedDeclarations;

  Reach(SourceFile source, List<Comment> comments) {
    this.source = source;
    this.text = source.text();
    this.comments = comments;
    this.codeBelow = new int[comments.size()];
    for (int i = comments.size() - 1; i >= 0; i--) {
      int next = skipSpace(comments.get(i).end());
      if (next == text.bytes().length || text.line(next) > text.line(comments.get(i).end()) + 1) {
        codeBelow[i] = -1;
      } else {
        boolean isComment = i + 1 < comments.size() && comments.get(i + 1).start() == next;
        codeBelow[i] = isComment ? codeBelow[i + 1] : next;
      }
    }
  }

  /** Must be asked in source order. */
  Suppression of(int index, Directive directive) {
    Comment comment = comments.get(index);
    int line = text.line(comment.start());
    int code = codeBelow[index];
    boolean oneLine = directive.kind() == Kind.LINT_IGNORE;
    if (directive.kind() == Kind.LINT_FILE_IGNORE
        || (!oneLine && comment.start() < packageClause())) {
      return new Suppression(comment, directive, 1, text.lineCount());
    } else if (code < 0 || skipSpace(text.lineStart(line)) < comment.start()) {
      return new Suppression(comment, directive, line, line);
    }
    return new Suppression(comment, directive, line, text.line(oneLine ? code : endOfNodeAt(code)));
  }

  private int packageClause() {
    boolean byteOrderMark = text.bytes()[0] == (byte) 0xEF;
    int offset = skipSpace(byteOrderMark ? 3 : 0);
    for (int i = 0; i < comments.size() && comments.get(i).start() == offset; i++) {
      offset = skipSpace(comments.get(i).end());
    }
    return offset;
  }

  private int endOfNodeAt(int offset) {
    List<TopLevel> declarations = source.declarations();
    for (; indexedDeclarations < declarations.size(); indexedDeclarations++) {
      TopLevel declaration = declarations.get(indexedDeclarations);
      if (declaration.start() > offset) {
        break;
      } else if (declaration.end() > offset) {
        index(declaration);
      }
    }
    return endsByStart.getOrDefault(offset, offset);
  }

  private void index(TopLevel declaration) {
    try {
      Trees.walk(
          declaration.parse(),
          node -> {
            endsByStart.merge(node.start(), node.end(), Math::max);
            return true;
          });
    } catch (SyntaxException e) {
      // The analysis reports it, and finds nothing here to suppress.
    }
  }

  private int skipSpace(int from) {
    byte[] bytes = text.bytes();
    int offset = from;
    while (offset < bytes.length && bytes[offset] >= 0 && bytes[offset] <= ' ') {
      offset++;
    }
    return offset;
  }
}
