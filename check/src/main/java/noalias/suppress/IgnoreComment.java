package noalias.suppress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import noalias.finding.Finding;
import noalias.parse.GoParser;
import noalias.patch.Edit;
import noalias.rules.Rules;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import org.jspecify.annotations.Nullable;

/** Writes the comment that suppresses a finding. */
public final class IgnoreComment {
  private IgnoreComment() {}

  /**
   * On a line of its own, where it moves no comment that gofmt aligns. Null if the finding is about
   * such a comment, or its line starts inside a raw string or a comment.
   */
  public static @Nullable Edit above(Finding finding) {
    SourceText text = finding.text();
    int start = text.textStart(text.line(finding.start()));
    String code = text.slice(start, finding.start());
    String before = code.substring(0, code.length() - code.stripLeading().length());
    String comment = before + "//" + Ignore.OWN + " " + finding.rule().id();
    byte[] probe = (text.slice(0, start) + comment).getBytes(UTF_8);
    List<Comment> comments = GoParser.comments(new SourceText(text.path(), probe));
    if (finding.rule().equals(Rules.UNUSED_IGNORE)
        || comments.isEmpty()
        || comments.get(comments.size() - 1).start() != start + before.length()) {
      return null;
    }
    boolean crlf = start > 1 && text.bytes()[start - 2] == '\r';
    return new Edit(start, start, comment + (crlf ? "\r\n" : "\n"));
  }
}
