package noalias.fix.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import noalias.fix.Edit;
import noalias.fix.Edits;
import noalias.parse.GoParser;
import noalias.query.Comments;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.Spans;

/** Adds imports of the standard library where gofmt and goimports would leave it. */
final class Imports {
  private Imports() {}

  /** One edit for all the paths, above the first declaration. */
  static Edit add(SourceFile file, Collection<String> paths) {
    SourceText text = file.text();
    int end = file.declarations().get(0).start();
    String before = text.slice(0, end);
    byte[] head = Arrays.copyOf(text.bytes(), end);
    for (String path : paths) {
      head =
          Edits.apply(
              head, List.of(add(GoParser.outline(new SourceText(text.path(), head)), path)));
    }
    String after = CommentColumns.realign(text.path(), before, new String(head, UTF_8));
    return Edits.ofChangedLines(text.bytes(), 0, end, after);
  }

  private static Edit add(SourceFile file, String path) {
    SourceText text = file.text();
    String quoted = '"' + path + '"';
    String lineEnd = Comments.lineEndAt(text, 0);
    List<Import> grouped =
        file.imports().stream().filter(spec -> Comments.startsLine(text, spec.start())).toList();
    if (!grouped.isEmpty()) {
      return intoGroup(text, grouped, path, lineEnd);
    }
    Import only = file.imports().size() == 1 ? file.imports().get(0) : null;
    int line = only == null ? 0 : text.line(only.start());
    if (only != null
        && !only.path().equals("C")
        && only.end() == text.lineEnd(line)
        && text.slice(text.lineStart(line), only.start()).strip().equals("import")) {
      String old = text.slice(only.start(), only.end());
      String between = (isStandard(only) ? "" : lineEnd) + lineEnd + "\t";
      String both =
          isStandard(only) && only.path().compareTo(path) < 0
              ? old + between + quoted
              : quoted + between + old;
      return new Edit(only.start(), only.end(), "(" + lineEnd + "\t" + both + lineEnd + ")");
    }
    int end = endOfPackageClause(file);
    boolean endsLine = end < text.bytes().length && end == text.lineEnd(text.line(end));
    return new Edit(end, end, lineEnd + lineEnd + "import " + quoted + (endsLine ? "" : lineEnd));
  }

  private static Edit intoGroup(SourceText text, List<Import> specs, String path, String lineEnd) {
    int first = 0;
    while (first < specs.size() && !isStandard(specs.get(first))) {
      first++;
    }
    String added = "\t\"" + path + '"' + lineEnd;
    if (first == specs.size()) {
      int top = lineAboveComments(text, specs.get(0));
      return new Edit(top, top, added + lineEnd);
    }
    int last = first;
    while (last + 1 < specs.size()
        && text.line(specs.get(last + 1).start()) == text.line(specs.get(last).end()) + 1) {
      last++;
    }
    int start = text.lineStart(text.line(specs.get(first).start()));
    int end = text.lineEnd(text.line(specs.get(last).end()));
    int at = -1;
    for (int i = last; i >= first && specs.get(i).path().compareTo(path) > 0; i--) {
      at = text.lineStart(text.line(specs.get(i).start()));
    }
    if (at == start) {
      int top = lineAboveComments(text, specs.get(first));
      return new Edit(top, top, added);
    } else if (at < 0) {
      // A parenthesis on the last one's line must stay behind the new one.
      int after =
          text.slice(specs.get(last).end(), end).strip().startsWith(")")
              ? specs.get(last).end()
              : end;
      return new Edit(after, after, lineEnd + added.stripTrailing());
    }
    return new Edit(at, at, added);
  }

  private static int lineAboveComments(SourceText text, Import spec) {
    int line = text.line(spec.start());
    while (text.slice(text.lineStart(line - 1), text.lineEnd(line - 1)).strip().startsWith("//")) {
      line--;
    }
    return text.lineStart(line);
  }

  /** As the go command tells them apart. */
  private static boolean isStandard(Import spec) {
    int dot = spec.path().indexOf('.');
    int slash = spec.path().indexOf('/');
    return !spec.path().equals("C") && (dot < 0 || (slash >= 0 && slash < dot));
  }

  /** After the clause and what follows it on its line, or else right after its semicolon. */
  private static int endOfPackageClause(SourceFile file) {
    SourceText text = file.text();
    int next = file.imports().isEmpty() ? text.bytes().length : file.imports().get(0).start();
    List<Comment> comments = Comments.between(text, 0, next);
    int at = 0;
    while (text.bytes()[at] != 'p' || Spans.indexAt(comments, at) >= 0) {
      at++;
    }
    int lineEnd = text.lineEnd(text.line(at));
    for (; at < lineEnd; at++) {
      if (text.bytes()[at] == ';' && Spans.indexAt(comments, at) < 0) {
        return at + 1;
      }
    }
    int open = Spans.indexAt(comments, lineEnd);
    return open < 0 ? lineEnd : comments.get(open).end();
  }
}
