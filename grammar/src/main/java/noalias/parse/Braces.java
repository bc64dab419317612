package noalias.parse;

/** Finds the end of a body or literal without making tokens of it. */
final class Braces {
  /** The bytes at which there is something to decide. */
  private static final boolean[] STOPS = new boolean[256];

  static {
    for (char c : "{}\"'`/pf".toCharArray()) {
      STOPS[c] = true;
    }
  }

  private Braces() {}

  /**
   * The offset of the brace that closes the one at {@code open}, or -1 if none does. Adds the place
   * of each {@code append} and {@code defer} on the way to {@code siteWords}.
   */
  static int findClose(byte[] bytes, int open, IntList siteWords) {
    boolean[] stops = STOPS;
    int depth = 0;
    int at = open;
    while (at < bytes.length) {
      int c = bytes[at];
      if (!stops[c & 0xFF]) {
        at++;
        continue;
      }
      int next = at + 1 < bytes.length ? bytes[at + 1] : 0;
      if (c == 'p' || c == 'f') {
        // These are the rarest letters of the two words.
        if (c == 'p' && next == 'p' && isWord(bytes, at - 1, at + 5, Words.APPEND)) {
          siteWords.add(at - 1);
        } else if (c == 'f' && next == 'e' && isWord(bytes, at - 2, at + 3, GoGrammar.DEFER)) {
          siteWords.add(at - 2);
        }
        at++;
      } else if (c == '{' || c == '}') {
        depth += c == '{' ? 1 : -1;
        if (depth == 0) {
          return at;
        }
        at++;
      } else if (c == '/' && next == '/') {
        at = Delimited.lineComment(bytes, at);
      } else if (c == '/') {
        at = next == '*' ? Delimited.generalComment(bytes, at) : at + 1;
      } else if (c == '"') {
        at = Delimited.string(bytes, at);
      } else {
        at = c == '`' ? Delimited.rawString(bytes, at) : Delimited.rune(bytes, at);
      }
    }
    return -1;
  }

  private static boolean isWord(byte[] bytes, int start, int end, int kind) {
    return start > 0
        && end < bytes.length
        && Words.kind(bytes, start, end) == kind
        && !continuesWord(bytes[start - 1])
        && !continuesWord(bytes[end]);
  }

  private static boolean continuesWord(int c) {
    return c < 0 || Words.IS_PART[c];
  }
}
