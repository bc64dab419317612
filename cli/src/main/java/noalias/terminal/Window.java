package noalias.terminal;

import noalias.source.SourceText;

/**
 * The part of a source line that is shown. Finding it takes time by its width, not the line's.
 *
 * @param from the offset of its first byte
 * @param cutBefore whether code is left out before it; indentation does not count
 */
public record Window(SourceText text, int from, int to, boolean cutBefore, boolean cutAfter) {
  /** Of a line whose code starts at {@code first}, as much as fits around a span. */
  public static Window around(SourceText text, int first, int start, int end, int width) {
    int last = Math.max(start, text.lineEnd(text.line(start)));
    int to = forward(text, first, last, width);
    if (to == last) {
      return new Window(text, first, last, false, false);
    }
    to = forward(text, first, last, width - 1);
    if (to > start && to >= forward(text, start, Math.min(end, last), width / 2)) {
      return new Window(text, first, to, false, true);
    }
    int from = Math.min(back(text, start, first, width / 4), back(text, last, first, width - 1));
    to = forward(text, from, last, width - 1);
    if (to < last) {
      to = forward(text, from, last, width - 2);
    }
    return new Window(text, from, Math.max(to, start), from > first, to < last);
  }

  /** The code from one offset to another, with an ellipsis at each edge where the line goes on. */
  String code() {
    return lead() + Printable.code(text.slice(from, to)) + (cutAfter ? Layout.ELLIPSIS : "");
  }

  /** The column of an offset, or of the nearer edge if it is outside. */
  int column(int offset) {
    return Layout.width(lead()) + width(text, from, Math.max(from, Math.min(offset, to)));
  }

  boolean shows(int offset) {
    return offset < to || !cutAfter;
  }

  private String lead() {
    return cutBefore ? Layout.ELLIPSIS : "";
  }

  private static int forward(SourceText text, int from, int limit, int width) {
    int at = from;
    for (int used = 0; at < limit; ) {
      int next = at + 1;
      while (next < limit && continuesCharacter(text, next) && next < at + 4) {
        next++;
      }
      used += width(text, at, next);
      if (used > width) {
        break;
      }
      at = next;
    }
    return at;
  }

  private static int back(SourceText text, int from, int limit, int width) {
    int at = from;
    for (int used = 0; at > limit; ) {
      int previous = at - 1;
      while (previous > limit && continuesCharacter(text, previous) && previous > at - 4) {
        previous--;
      }
      used += width(text, previous, at);
      if (used > width) {
        break;
      }
      at = previous;
    }
    return at;
  }

  private static boolean continuesCharacter(SourceText text, int offset) {
    return (text.bytes()[offset] & 0xC0) == 0x80;
  }

  private static int width(SourceText text, int from, int to) {
    return Layout.width(Printable.code(text.slice(from, to)));
  }
}
