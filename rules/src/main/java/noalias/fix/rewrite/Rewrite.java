package noalias.fix.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.source.SourceText;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Changes to one declaration, laid out as gofmt would. Text that is moved carries the changes made
 * inside it so far, so inner changes come first.
 */
public final class Rewrite {
  private final DeclarationIndex code;
  private final SourceText text;
  private final String lineEnd;
  private final AttachedComments comments;
  private final ScopeNames words;
  private final Splices splices;
  private final List<String> steps = new ArrayList<>();
  private @Nullable String risk;
  private @Nullable Stmt spread;

  public Rewrite(DeclarationIndex code) {
    this.code = code;
    this.text = code.text();
    this.splices = new Splices(text);
    this.lineEnd = Comments.lineEndAt(text, code.root().start());
    this.comments = new AttachedComments(code);
    this.words = new ScopeNames(code);
  }

  public AttachedComments comments() {
    return comments;
  }

  public ScopeNames words() {
    return words;
  }

  /** Adds a few words to the fix's title. */
  public void describe(String step) {
    if (!steps.contains(step)) {
      steps.add(step);
    }
  }

  /** Makes the fix unsafe, unless the reason is null. The first reason is the one shown. */
  public void risk(@Nullable String reason) {
    risk = risk != null ? risk : reason;
  }

  public String source(Node node) {
    return source(node.start(), node.end());
  }

  public String source(int start, int end) {
    return splices.render(start, end);
  }

  public void replace(Node node, String replacement) {
    replace(node.start(), node.end(), replacement);
  }

  public void replace(int start, int end, String replacement) {
    splices.replace(start, end, replacement);
  }

  /**
   * Makes sure that lines can be added above the statement, by spreading out a function that is
   * written on one line. Returns false if it shares its line in any other way.
   */
  public boolean spreadOut(Stmt statement) {
    if (Comments.startsLine(text, statement.start()) || Nodes.same(statement, spread)) {
      return true;
    }
    Stmt.Block body = Nodes.functionBody(code.root());
    int at = text.line(statement.start());
    // gofmt lines up the braces of such functions that follow one another.
    if (body == null
        || body.statements().size() > 1
        || !Nodes.same(code.parent(statement), body)
        || !comments.isPlain(code.root())
        || line(at - 1).endsWith("}")
        || (at < text.lineCount() && !line(at + 1).isEmpty())) {
      return false;
    }
    replace(body.start() + 1, statement.start(), lineEnd + "\t");
    replace(statement.end(), body.end() - 1, lineEnd);
    spread = statement;
    return true;
  }

  private String indent(Node node) {
    int start = text.lineStart(text.line(node.start()));
    String indent = text.slice(start, Comments.skipSpaces(text, start));
    // gofmt sets a label one step to the left.
    return node instanceof Stmt.Labeled || Nodes.same(node, spread) ? indent + "\t" : indent;
  }

  /** What parts two statements that are indented like this one. */
  public String lineBreak(Stmt statement) {
    return lineEnd + indent(statement);
  }

  /** An {@code if} around one line, indented like the statement. */
  public String conditional(String header, String line, Stmt statement) {
    return "if " + header + " {" + lineBreak(statement) + "\t" + line + lineBreak(statement) + "}";
  }

  /** Adds a line above the statement and its comments, below those added before. */
  public void insertBefore(Stmt statement, String line) {
    int start = comments.startWithComments(statement);
    List<Stmt> siblings = Nodes.statements(code.parent(statement));
    int index = Spans.indexAt(siblings, statement.start());
    if (index > 0
        && text.line(start) == text.line(siblings.get(index - 1).end()) + 1
        && comments.continuesBelow(siblings.get(index - 1))) {
      risk("the comment on line " + text.line(start) + " may continue the one above it");
    }
    if (Comments.startsLine(text, start)) {
      splices.insert(text.lineStart(text.line(start)), indent(statement) + line + lineEnd);
    } else {
      splices.insert(start, line + lineBreak(statement));
    }
  }

  public void insertAfter(Stmt statement, String line) {
    if (comments.continuesBelow(statement)) {
      risk("the comment on line " + text.line(statement.end()) + " may go on below it");
    }
    splices.insert(comments.endWithComment(statement), lineBreak(statement) + line);
  }

  /** Moves a statement, with its comments, above another. */
  public void move(Stmt statement, Stmt before) {
    int start = comments.startWithComments(statement);
    int end = comments.endWithComment(statement);
    String moved = source(start, end);
    remove(start, end);
    insertBefore(before, moved);
  }

  /** Removes a span, its lines if it fills them, and a blank line that would be left over. */
  public void remove(int start, int end) {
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
    String below = line(last + 1);
    if (below.isEmpty()
        && (above.isEmpty() || "{(:".contains(above.substring(above.length() - 1)))) {
      last++;
    } else if (above.isEmpty() && below.startsWith(")")) {
      first--;
    }
    replace(text.lineStart(first), text.lineStart(last + 1), "");
  }

  private String line(int number) {
    return text.slice(text.lineStart(number), text.lineEnd(number)).strip();
  }

  /** Null if nothing changed, or the new text needs a name that is not to be had. */
  public @Nullable UnprovedFix finish() {
    String before = code.source(code.root());
    String spliced = source(code.root());
    if (spread == null && editsOneLineFunction(before, spliced)) {
      risk("the function is on one line, which gofmt would lay out anew");
    }
    String after =
        code.comments().isEmpty() ? spliced : CommentColumns.realign(text.path(), before, spliced);
    return words.fellShort() || after.equals(before)
        ? null
        : new UnprovedFix(List.copyOf(steps), risk, after, words.imports(), words.newNames());
  }

  /** gofmt leaves no function with a loop on one line, so such code was not its work anyway. */
  private boolean editsOneLineFunction(String before, String after) {
    int changed =
        code.root().start() + Arrays.mismatch(before.getBytes(UTF_8), after.getBytes(UTF_8));
    return Nodes.all(Node.class, code.root()).stream()
        .map(Nodes::functionBody)
        .anyMatch(
            body ->
                body != null
                    && Spans.contains(body, changed)
                    && text.line(body.start()) == text.line(body.end())
                    && Nodes.all(Stmt.class, body).stream()
                        .allMatch(statement -> Nodes.loopBody(statement) == null));
  }
}
