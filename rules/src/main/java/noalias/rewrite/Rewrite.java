package noalias.rewrite;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.inspect.Code;
import noalias.inspect.Comments;
import noalias.patch.Edit;
import noalias.patch.Fix;
import noalias.site.AppendSite;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Changes to one declaration, laid out as gofmt would. Text that is moved carries the changes made
 * inside it so far, so inner changes come first.
 */
final class Rewrite {
  private final Code code;
  private final SourceText text;
  private final String lineEnd;
  private final List<Comment> comments;
  private final Splices splices;
  private final List<String> steps = new ArrayList<>();
  private final Set<String> newNames = new HashSet<>();
  private final Set<String> predeclared = new HashSet<>();

  Rewrite(Code code) {
    this.code = code;
    this.text = code.text();
    this.splices = new Splices(text);
    int end = text.lineEnd(text.line(code.root().start()));
    this.lineEnd = end < text.bytes().length && text.bytes()[end] == '\r' ? "\r\n" : "\n";
    this.comments = Comments.between(text, code.root().start(), code.root().end());
  }

  /** Adds a few words to the fix's title. */
  void describe(String step) {
    if (!steps.contains(step)) {
      steps.add(step);
    }
  }

  /** A name that the declaration does not use, so that it can hide nothing. */
  String freshName(String wanted) {
    String name = wanted;
    for (int i = 2; !code.names(name).isEmpty() || !newNames.add(name); i++) {
      name = wanted + i;
    }
    return name;
  }

  /** Notes that the new text counts on this name not being shadowed. */
  String predeclared(String name) {
    predeclared.add(name);
    return name;
  }

  String source(Node node) {
    return source(node.start(), node.end());
  }

  String source(int start, int end) {
    return splices.render(start, end);
  }

  void replace(Node node, String replacement) {
    replace(node.start(), node.end(), replacement);
  }

  void replace(int start, int end, String replacement) {
    splices.replace(start, end, replacement);
  }

  /** Whether the node can be dropped or respelled without losing a comment or a line break. */
  boolean isPlain(Node node) {
    return text.line(node.start()) == text.line(node.end())
        && Spans.countBefore(comments, node.start()) == Spans.countBefore(comments, node.end());
  }

  String indent(Node node) {
    int start = text.lineStart(text.line(node.start()));
    return text.slice(start, Comments.skipSpaces(text, start));
  }

  /** What parts two statements that are indented like this one. */
  String lineBreak(Stmt statement) {
    return lineEnd + indent(statement);
  }

  /** Adds a line above the statement and its comments, below those added before. */
  void insertBefore(Stmt statement, String line) {
    int start = startWithComments(statement);
    if (Comments.startsLine(text, start)) {
      int at = text.lineStart(text.line(start));
      splices.insert(at, indent(statement) + line + lineEnd);
    } else {
      splices.insert(start, line + lineBreak(statement));
    }
  }

  void insertAfter(Stmt statement, String line) {
    int end = endWithComment(statement);
    splices.insert(end, lineBreak(statement) + line);
  }

  /** Moves a statement, with its comments, above another. */
  void move(Stmt statement, Stmt before) {
    int start = startWithComments(statement);
    int end = endWithComment(statement);
    String moved = source(start, end);
    remove(start, end);
    insertBefore(before, moved);
  }

  /** Deletes a statement and leaves its comments. */
  void delete(Stmt statement) {
    if (endWithComment(statement) > statement.end()) {
      replace(statement.start(), Comments.skipSpaces(text, statement.end()), "");
    } else {
      remove(statement.start(), statement.end());
    }
  }

  /** Removes a span, its lines if it fills them, and a blank line that would be left over. */
  void remove(int start, int end) {
    int after = Comments.skipSpaces(text, end);
    if (text.bytes()[after] == ';') {
      after = Comments.skipSpaces(text, after + 1);
    }
    int last = text.line(end);
    if (!Comments.startsLine(text, start) || after != text.lineEnd(last)) {
      replace(start, after, "");
      return;
    }
    int first = text.line(start);
    String above = line(first - 1);
    if (line(last + 1).isEmpty()
        && (above.isEmpty() || above.endsWith("{") || above.endsWith(":"))) {
      last++;
    }
    replace(text.lineStart(first), text.lineStart(last + 1), "");
  }

  private String line(int number) {
    return text.slice(text.lineStart(number), text.lineEnd(number)).strip();
  }

  private int startWithComments(Stmt statement) {
    int start = statement.start();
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

  int endWithComment(Node node) {
    int index = Spans.indexAt(comments, Comments.skipSpaces(text, node.end()));
    int end = index < 0 ? node.end() : comments.get(index).end();
    return Comments.skipSpaces(text, end) == text.lineEnd(text.line(node.end())) ? end : node.end();
  }

  /**
   * The changes as one edit of whole lines.
   *
   * @param freed the appends that the fix claims to free
   */
  @Nullable Proposal finish(boolean safe, List<AppendSite> freed) {
    int start = code.root().start();
    int end = code.root().end();
    String before = text.slice(start, end);
    String after = CommentColumns.realign(text.path(), before, source(start, end));
    if (after.equals(before)) {
      return null;
    }
    Edit edit = Edits.ofChangedLines(text.bytes(), start, end, after);
    return new Proposal(new Fix(title(), safe, List.of(edit)), freed, predeclared);
  }

  private String title() {
    int last = steps.size() - 1;
    return last == 0
        ? steps.get(0)
        : String.join(", ", steps.subList(0, last)) + " and " + steps.get(last);
  }
}
