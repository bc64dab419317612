package noalias.terminal;

/** Keeps file names and source text from acting on a terminal, or from breaking a line. */
public final class Printable {
  private Printable() {}

  /** The text with its control characters spelt as Go escapes. */
  public static String of(String text) {
    StringBuilder printable = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isControl(c)) {
        if (printable == null) {
          printable = new StringBuilder().append(text, 0, i);
        }
        printable.append(escape(c));
      } else if (printable != null) {
        printable.append(c);
      }
    }
    return printable == null ? text : printable.toString();
  }

  /** Source code: as {@link #of}, but a tab is four spaces and a byte order mark is nothing. */
  public static String code(String text) {
    return of(text.replace("\t", "    ").replace("\uFEFF", ""));
  }

  /** Includes the line and paragraph separators, and what reorders the text around it. */
  private static boolean isControl(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }

  private static String escape(char c) {
    String hex = Integer.toHexString(c);
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> (c < 0x10 ? "\\x0" : c < 0x80 ? "\\x" : c < 0x100 ? "\\u00" : "\\u") + hex;
    };
  }
}
