package noalias.fix.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.fix.Edit;
import noalias.fix.Edits;
import noalias.parse.GoParser;
import noalias.query.Comments;
import noalias.source.SourceText;
import noalias.syntax.Comment;

/**
 * gofmt lines up the trailing comments of adjacent lines, so a changed line moves its neighbours.
 */
final class CommentColumns {
  /** A line with a comment at its end. The code has its indentation but no padding. */
  private record Row(int line, String code, int codeEnd, int commentStart) {
    int indent() {
      return code.length() - code.stripLeading().length();
    }

    boolean continuesInto(Row next) {
      char first = code.charAt(indent());
      return next.line == line + 1
          && next.indent() == indent()
          && first != '}'
          && first != ')'
          && !next.opensClause()
          && !opensClause();
    }

    /** gofmt starts a new section at each clause and label. */
    private boolean opensClause() {
      return code.endsWith(":");
    }
  }

  private CommentColumns() {}

  /** Aligns the runs of comments that {@code before} does not have. */
  static String realign(Path path, String before, String after) {
    Set<List<String>> unchanged = new HashSet<>();
    for (List<Row> run : runs(new SourceText(path, before.getBytes(UTF_8)))) {
      unchanged.add(shape(run));
    }
    SourceText text = new SourceText(path, after.getBytes(UTF_8));
    List<Edit> paddings = new ArrayList<>();
    for (List<Row> run : runs(text)) {
      if (unchanged.contains(shape(run))) {
        continue;
      }
      int widest = 0;
      for (Row row : run) {
        widest = Math.max(widest, ColumnWidths.width(row.code));
      }
      for (Row row : run) {
        paddings.add(
            new Edit(row.codeEnd, row.commentStart, ColumnWidths.padding(row.code, widest)));
      }
    }
    return new String(Edits.apply(text.bytes(), paddings), UTF_8);
  }

  private static List<String> shape(List<Row> run) {
    return run.stream().map(row -> row.code + " ".repeat(row.commentStart - row.codeEnd)).toList();
  }

  private static List<List<Row>> runs(SourceText text) {
    List<List<Row>> runs = new ArrayList<>();
    Row previous = null;
    for (Comment comment : GoParser.comments(text)) {
      int line = text.line(comment.start());
      if (Comments.skipSpaces(text, comment.end()) != text.lineEnd(line)
          || Comments.startsLine(text, comment.start())) {
        continue;
      }
      int start = text.lineStart(line);
      String code = text.slice(start, comment.start()).stripTrailing();
      Row row = new Row(line, code, start + code.getBytes(UTF_8).length, comment.start());
      if (code.isEmpty()) {
        continue;
      } else if (previous == null || !previous.continuesInto(row)) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(row);
      previous = row;
    }
    return runs;
  }
}
