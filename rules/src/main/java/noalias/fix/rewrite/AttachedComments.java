package noalias.fix.rewrite;

import java.util.List;
import java.util.stream.Stream;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.source.Needle;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/** Which of a declaration's comments belong to which statement. */
public final class AttachedComments {
  private final DeclarationIndex code;
  private final SourceText text;
  private final List<Comment> comments;

  AttachedComments(DeclarationIndex code) {
    this.code = code;
    this.text = code.text();
    this.comments = code.comments();
  }

  /** Whether the node can be dropped or respelled without losing a comment or a line break. */
  public boolean isPlain(Node node) {
    return text.line(node.start()) == text.line(node.end()) && !holdsComment(node);
  }

  boolean holdsComment(Node node) {
    return !Spans.between(comments, node.start(), node.end()).isEmpty();
  }

  /** The start of the comments on the lines right above a node, or else of the node. */
  public int startWithComments(Node node) {
    int start = node.start();
    for (int i = Spans.countBefore(comments, start) - 1; i >= 0; i--) {
      Comment comment = comments.get(i);
      if (!Comments.startsLine(text, start)
          || !Comments.startsLine(text, comment.start())
          || comment.end() < text.lineStart(text.line(start) - 1)
          || !text.slice(comment.end(), start).isBlank()) {
        break;
      }
      start = comment.start();
    }
    return start;
  }

  /** The end of the comment that ends the node's line, or else of the node. */
  public int endWithComment(Node node) {
    int index = Spans.indexAt(comments, Comments.skipSpaces(text, node.end()));
    int end = index < 0 ? node.end() : comments.get(index).end();
    return Comments.skipSpaces(text, end) == text.lineEnd(text.line(end)) ? end : node.end();
  }

  /**
   * Whether a declaration can leave its place with its comments. One above it that does not name
   * the variable may head the whole paragraph, and one below may continue the one on its line.
   */
  public boolean mayMove(Node declaration, String variable) {
    int start = startWithComments(declaration);
    String above = text.slice(start, declaration.start());
    boolean named = new Needle(variable).isWordIn(text, start, declaration.start());
    // "a" and "in" are words too, so a short name counts only where the comment opens with it.
    boolean opens = above.startsWith("// " + variable + " ");
    return (above.isEmpty()
            || opens
            || (named && variable.length() > 3)
            || (isDirective(above) && above.strip().lines().count() == 1))
        && !continuesBelow(declaration);
  }

  /** Whether the comment at the end of a node's line may go on in the next. */
  public boolean continuesBelow(Node node) {
    int end = endWithComment(node);
    int line = text.line(end);
    if (end == node.end() || line == text.lineCount()) {
      return false;
    }
    int next = Comments.skipSpaces(text, text.lineStart(line + 1));
    return text.line(node.end()) < line
        || (Spans.indexAt(comments, next) >= 0 && !isDirective(text.slice(node.end(), end)));
  }

  /** The comments right above a statement and on its first line. */
  public String around(Stmt statement) {
    StringBuilder all = new StringBuilder();
    int end = text.lineEnd(text.line(statement.start()));
    for (Comment comment : Spans.between(comments, startWithComments(statement), end)) {
      all.append(code.source(comment)).append('\n');
    }
    return all.toString();
  }

  /** Whether comments speak to a tool, which goes by their line. */
  public static boolean isDirective(String comments) {
    return Stream.of("nolint", "lint:", "noalias:", "#nosec", "gosec:", "revive:")
        .anyMatch(comments::contains);
  }
}
