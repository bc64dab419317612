package noalias.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import noalias.parse.GoParser;
import noalias.source.SourceText;
import noalias.syntax.Comment;

/** Finds comments without scanning the whole file. */
public final class Comments {
  private Comments() {}

  /** The comments of a span that starts and ends between tokens. */
  public static List<Comment> between(SourceText text, int start, int end) {
    SourceText part = new SourceText(text.path(), Arrays.copyOfRange(text.bytes(), start, end));
    List<Comment> comments = new ArrayList<>();
    for (Comment comment : GoParser.comments(part)) {
      comments.add(new Comment(start + comment.start(), start + comment.end()));
    }
    return comments;
  }

  /** Whether only spaces and tabs precede the offset on its line. */
  public static boolean startsLine(SourceText text, int offset) {
    int at = offset;
    while (at > 0 && isSpace(text.bytes()[at - 1])) {
      at--;
    }
    return at == 0 || text.bytes()[at - 1] == '\n';
  }

  /** The first offset from this one on that is no space or tab. */
  public static int skipSpaces(SourceText text, int offset) {
    int at = offset;
    while (at < text.bytes().length && isSpace(text.bytes()[at])) {
      at++;
    }
    return at;
  }

  /** How the line that holds the offset ends. */
  public static String lineEndAt(SourceText text, int offset) {
    int end = text.lineEnd(text.line(offset));
    return end < text.bytes().length && text.bytes()[end] == '\r' ? "\r\n" : "\n";
  }

  private static boolean isSpace(byte character) {
    return character == ' ' || character == '\t';
  }
}
