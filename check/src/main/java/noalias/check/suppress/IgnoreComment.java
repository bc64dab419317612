package noalias.check.suppress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import noalias.finding.Finding;
import noalias.fix.Edit;
import noalias.parse.GoParser;
import noalias.query.Comments;
import noalias.query.directive.Directives;
import noalias.rules.Rules;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import org.jspecify.annotations.Nullable;

/** Writes the comment that suppresses a finding. */
public final class IgnoreComment {
  private IgnoreComment() {}

  /**
   * On a line of its own, where it moves no comment that gofmt aligns. Above the package clause it
   * would cover the file, so there it follows the code. Null if the finding is about such a
   * comment, or the place is inside a raw string or a comment.
   */
  public static @Nullable Edit of(Finding finding) {
    if (finding.rule().equals(Rules.UNUSED_IGNORE)) {
      return null;
    }
    SourceText text = finding.text();
    String comment = "//" + Ignore.OWN + " " + finding.rule().id();
    int line = text.line(finding.start());
    if (line == text.line(Directives.firstCode(text, GoParser.comments(text)))) {
      return insertion(text, text.lineEnd(line), " " + comment, "");
    }
    int start = text.lineStart(line);
    String indent = text.slice(start, Comments.skipSpaces(text, start));
    // The last line of a file may have no end of its own.
    return insertion(text, start, indent + comment, Comments.lineEndAt(text, start - 1));
  }

  /** Null unless the scanner would see a new comment there. */
  private static @Nullable Edit insertion(SourceText text, int at, String comment, String lineEnd) {
    byte[] probe = (text.slice(0, at) + comment).getBytes(UTF_8);
    List<Comment> comments = GoParser.comments(new SourceText(text.path(), probe));
    boolean seen =
        !comments.isEmpty()
            && comments.get(comments.size() - 1).start() == at + comment.indexOf('/');
    return seen ? new Edit(at, at, comment + lineEnd) : null;
  }
}
