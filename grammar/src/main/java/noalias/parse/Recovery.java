package noalias.parse;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;

/** Where the brackets no longer tell the end of a declaration, gofmt's layout still does. */
final class Recovery {
  /** Each may scan to the end of the file. */
  static final int MOST_ATTEMPTS = 8;

  private static final byte[] FUNC = "func ".getBytes(US_ASCII);

  private Recovery() {}

  /** Past the next closer in the first column, or at the next function; else the file's end. */
  static int endOfDeclaration(byte[] bytes, int start) {
    for (int at = Math.max(1, start); at < bytes.length; at++) {
      if (bytes[at - 1] != '\n') {
        continue;
      }
      int end = Math.min(at + FUNC.length, bytes.length);
      if (at > start && Arrays.equals(bytes, at, end, FUNC, 0, FUNC.length)) {
        return at;
      }
      boolean endsLine = at + 1 < end && (bytes[at + 1] == '\n' || bytes[at + 1] == '\r');
      if (endsLine && (bytes[at] == '}' || bytes[at] == ')')) {
        return at + 1;
      }
    }
    return bytes.length;
  }
}
