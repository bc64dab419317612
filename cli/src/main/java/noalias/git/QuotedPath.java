package noalias.git;

/** How git writes a file name with special characters in a patch. */
final class QuotedPath {
  private static final String SPECIAL = "\007\b\t\n\013\f\r\"\\";
  private static final String LETTERS = "abtnvfr\"\\";

  private QuotedPath() {}

  static String quote(String name) {
    StringBuilder quoted = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (SPECIAL.indexOf(c) >= 0) {
        quoted.append('\\').append(LETTERS.charAt(SPECIAL.indexOf(c)));
      } else if (c < ' ' || c == 0x7F) {
        quoted.append('\\').append(c >> 6).append((c >> 3) & 7).append(c & 7);
      } else {
        quoted.append(c);
      }
    }
    return quoted.length() == name.length() ? name : "\"" + quoted + "\"";
  }

  /** Reads a name written under {@code core.quotePath=false}, which escapes only ASCII. */
  static String unquote(String written) {
    if (!written.startsWith("\"")) {
      return written;
    }
    StringBuilder name = new StringBuilder();
    for (int i = 1; i < written.length() - 1; i++) {
      if (written.charAt(i) != '\\') {
        name.append(written.charAt(i));
      } else if (LETTERS.indexOf(written.charAt(++i)) >= 0) {
        name.append(SPECIAL.charAt(LETTERS.indexOf(written.charAt(i))));
      } else {
        name.append((char) Integer.parseInt(written, i, i + 3, 8));
        i += 2;
      }
    }
    return name.toString();
  }
}
