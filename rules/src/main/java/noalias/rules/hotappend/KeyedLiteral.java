package noalias.rules.hotappend;

import java.util.List;
import noalias.fix.rewrite.ColumnWidths;
import noalias.fix.rewrite.Rewrite;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Gives a field its value in a struct literal, and keeps the values in line as gofmt does. */
final class KeyedLiteral {
  /** With longer keys, gofmt decides by their ratios which lines to align. */
  private static final int LONGEST_PLAIN_KEY = 40;

  private KeyedLiteral() {}

  /** Returns false if the literal is one that it cannot lay out. */
  static boolean add(
      DeclarationIndex code, Rewrite rewrite, Expr.Composite literal, String key, String value) {
    SourceText text = code.text();
    List<Expr> elements = literal.elements();
    int close = literal.end() - 1;
    if (elements.isEmpty()) {
      int open =
          text.slice(literal.start(), close).stripTrailing().endsWith("{")
              ? lastBrace(text, close)
              : -1;
      if (open >= 0) {
        rewrite.replace(open + 1, close, key + ": " + value);
      }
      return open >= 0;
    }
    Expr last = Nodes.last(elements);
    if (!(last instanceof Expr.KeyValue) || !Comments.between(text, last.end(), close).isEmpty()) {
      return false;
    } else if (text.line(last.end()) == text.line(close)) {
      rewrite.replace(last.end(), close, ", " + key + ": " + value);
      return !Comments.startsLine(text, last.start());
    }
    int first = elements.size();
    while (first > 0
        && isAligned(
            text, elements.get(first - 1), first == elements.size() ? null : elements.get(first))) {
      first--;
    }
    List<Expr> run = elements.subList(first, elements.size());
    int from = first == 0 ? literal.start() : elements.get(first - 1).end();
    int width = ColumnWidths.width(key);
    for (Expr element : run) {
      width = Math.max(width, ColumnWidths.width(code.source(((Expr.KeyValue) element).key())));
    }
    if (!Comments.startsLine(text, last.start())
        || width > LONGEST_PLAIN_KEY
        || !Comments.between(text, from, close).isEmpty()) {
      return false;
    }
    for (Expr element : run) {
      Expr.KeyValue pair = (Expr.KeyValue) element;
      int afterKey = pair.key().end();
      int beforeValue = pair.value().start();
      rewrite.replace(afterKey, beforeValue, colon(code.source(pair.key()), width));
    }
    int end = text.lineEnd(text.line(last.end()));
    String indent = text.slice(text.lineStart(text.line(last.start())), last.start());
    rewrite.replace(
        end, end, Comments.lineEndAt(text, end) + indent + key + colon(key, width) + value + ",");
    return true;
  }

  private static int lastBrace(SourceText text, int before) {
    int at = before - 1;
    while (text.bytes()[at] != '{') {
      at--;
    }
    return at;
  }

  /** A blank line or a value of several lines ends a column. */
  private static boolean isAligned(SourceText text, Expr element, @Nullable Expr next) {
    int line = text.line(element.start());
    return Comments.startsLine(text, element.start())
        && line == text.line(element.end())
        && (next == null || text.line(next.start()) == line + 1);
  }

  private static String colon(String key, int width) {
    return ":" + ColumnWidths.padding(key, width);
  }
}
