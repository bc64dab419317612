package noalias.terminal;

import java.util.ArrayList;
import java.util.List;

/** Measures, pads and wraps text in the columns of a terminal. */
public final class Layout {
  /** First and last code points of the blocks that take two columns: East Asian scripts, emoji. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F,
    0xFF00, 0xFF60, 0xFFE0, 0xFFE6, 0x1F300, 0x1F6FF, 0x1F900, 0x1FAFF, 0x20000, 0x3FFFD
  };

  private Layout() {}

  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      width += width(text.codePointAt(i));
    }
    return width;
  }

  private static int width(int codePoint) {
    if (codePoint < 0x300) {
      return 1;
    }
    int type = Character.getType(codePoint);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    for (int i = 0; i < WIDE.length; i += 2) {
      if (codePoint >= WIDE[i] && codePoint <= WIDE[i + 1]) {
        return 2;
      }
    }
    return 1;
  }

  public static String alignLeft(String text, int width) {
    return text + " ".repeat(Math.max(0, width - width(text)));
  }

  public static String alignRight(String text, int width) {
    return " ".repeat(Math.max(0, width - width(text))) + text;
  }

  /** Breaks a paragraph at spaces. */
  public static List<String> wrap(String paragraph, int width) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    int used = 0;
    for (String word : paragraph.split(" ", -1)) {
      if (used > 0 && used + width(word) > width) {
        lines.add(line.toString().stripTrailing());
        line.setLength(0);
        used = 0;
      }
      line.append(word).append(' ');
      used += width(word) + 1;
    }
    lines.add(line.toString().stripTrailing());
    return lines;
  }

  /** As in "1 file" and "2 files". */
  public static String count(long number, String noun) {
    String ending = noun.endsWith("x") || noun.endsWith("s") ? "es" : "s";
    return number + " " + noun + (number == 1 ? "" : ending);
  }
}
