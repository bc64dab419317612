package noalias.terminal;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/**
 * Measures, pads, cuts and wraps text in the columns of a terminal. The text has been through
 * {@link Printable}, so an escape in it is one of {@link Style}'s colours, and takes no room.
 */
public final class Layout {
  /** The width of a pipe or a file, where whole lines can be searched. */
  public static final int UNLIMITED = Integer.MAX_VALUE / 2;

  public static final String ELLIPSIS = "…";

  private static final char ESCAPE = '\033';

  private Layout() {}

  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i = next(text, i)) {
      width += widthAt(text, i);
    }
    return width;
  }

  public static String alignLeft(String text, int width) {
    return text + " ".repeat(Math.max(0, width - width(text)));
  }

  public static String alignRight(String text, int width) {
    return " ".repeat(Math.max(0, width - width(text))) + text;
  }

  /** The start of some plain text, with an ellipsis if there is more. */
  public static String cut(String text, int width) {
    return endOfFit(text, 0, width) == text.length()
        ? text
        : text.substring(0, endOfFit(text, 0, width - 1)).stripTrailing() + ELLIPSIS;
  }

  /**
   * The end of some plain text, which is the telling part of a path, from a slash if it has one.
   */
  static String cutStart(String text, int width) {
    int left = width(text);
    if (left <= width) {
      return text;
    }
    int start = 0;
    while (start < text.length() && (left >= width || widthAt(text, start) == 0)) {
      left -= widthAt(text, start);
      start = next(text, start);
    }
    return ELLIPSIS + text.substring(Math.max(start, text.indexOf('/', start)));
  }

  /** Breaks a paragraph at spaces, and within a word only if that is wider than a line. */
  public static List<String> wrap(String paragraph, int width) {
    return wrap(paragraph, width, 0);
  }

  /** As {@link #wrap(String, int)}, with every line but the first indented. */
  public static List<String> wrap(String paragraph, int width, int indent) {
    List<String> lines = new ArrayList<>();
    String lead = "";
    int start = 0;
    do {
      int end = endOfFit(paragraph, start, Math.max(2, width - lead.length()));
      if (end < paragraph.length()) {
        end = lastBreak(paragraph, start, end);
      }
      lines.add((lead + paragraph.substring(start, end)).stripTrailing());
      start = end;
      while (start < paragraph.length() && paragraph.charAt(start) == ' ') {
        start++;
      }
      lead = " ".repeat(Math.min(indent, width / 2));
    } while (start < paragraph.length());
    return lines;
  }

  /** As in "1 file" and "2 files". */
  public static String count(long number, String noun) {
    String ending = noun.endsWith("x") || noun.endsWith("s") ? "es" : "s";
    return number + " " + noun + (number == 1 ? "" : ending);
  }

  /** The last space up to {@code end} that follows a word, or else {@code end}. */
  private static int lastBreak(String text, int start, int end) {
    for (int i = end; i > start; i--) {
      if (text.charAt(i) == ' ' && text.charAt(i - 1) != ' ') {
        return i;
      }
    }
    return end;
  }

  /** Where the text from {@code start} stops fitting. An accent stays with its letter. */
  private static int endOfFit(String text, int start, int width) {
    int end = start;
    for (int used = 0; end < text.length(); end = next(text, end)) {
      used += widthAt(text, end);
      if (used > width) {
        break;
      }
    }
    return end;
  }

  private static int widthAt(String text, int index) {
    return text.charAt(index) == ESCAPE ? 0 : WCWidth.wcwidth(text.codePointAt(index));
  }

  private static int next(String text, int index) {
    return text.charAt(index) == ESCAPE
        ? Math.max(index, text.indexOf('m', index)) + 1
        : text.offsetByCodePoints(index, 1);
  }
}
