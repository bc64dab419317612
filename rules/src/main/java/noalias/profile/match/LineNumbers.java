package noalias.profile.match;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.parse.GoParser;
import noalias.source.Needle;
import noalias.source.SourceText;
import noalias.syntax.Comment;

/** A file's lines as the compiler numbers them, which is by its line directives if it has any. */
final class LineNumbers {
  private static final Needle LINE_COMMENT = new Needle("//line ");
  private static final Needle BLOCK_COMMENT = new Needle("/*line ");

  private final SourceText text;

  /** From each offset on, what is added to the physical line. */
  private final NavigableMap<Integer, Integer> shifts = new TreeMap<>();

  LineNumbers(SourceText text) {
    this.text = text;
    if (!LINE_COMMENT.occursIn(text) && !BLOCK_COMMENT.occursIn(text)) {
      return;
    }
    Pattern directive = Pattern.compile("/([/*])line .*?:(\\d{1,9})(:\\d+)?(\\*/)?");
    for (Comment comment : GoParser.comments(text)) {
      Matcher found = directive.matcher(text.slice(comment.start(), comment.end()));
      if (found.matches()) {
        boolean block = found.group(1).equals("*");
        if (block || text.column(comment.start()) == 1) {
          int numbered = text.line(comment.end()) + (block ? 0 : 1);
          shifts.put(comment.end(), Integer.parseInt(found.group(2)) - numbered);
        }
      }
    }
  }

  int at(int offset) {
    Map.Entry<Integer, Integer> shift = shifts.floorEntry(offset);
    return text.line(offset) + (shift == null ? 0 : shift.getValue());
  }
}
