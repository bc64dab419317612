package noalias.parse;

import noalias.source.Needle;

/**
 * Finds the end of a body or literal without making tokens of it. Most bytes of a run pass through
 * here only, so it looks for all that matters at once, by the shift-and method: each pattern has a
 * bit for each of its bytes, which is set while the text read so far ends with that much of it.
 */
final class Braces {
  /** For each unsigned byte, the places in the patterns where it can stand. */
  private static final int[] PLACES = new int[256];

  private static int firstPlaces;
  private static int lastPlaces;

  private static final int DELIMITER = pattern("{}\"'`");
  private static final int COMMENT = pattern("/", "/*");
  private static final int MERGE_MARKER = pattern("\n", "<=>|", "<=>|", "<=>|");
  private static final int LANDMARK =
      pattern("a", "p", "p", "e", "n", "d")
          | pattern("d", "e", "f", "e", "r")
          | pattern("f", "o", "r")
          | pattern("m", "a", "kp")
          | pattern("g", "o", "t", "o");

  private Braces() {}

  /**
   * The offset of the brace that closes the one at {@code open}, or -1 if none does. Notes the
   * landmarks on the way.
   */
  static int findClose(byte[] bytes, int open, Landmarks landmarks) {
    int[] places = PLACES;
    int first = firstPlaces;
    int last = lastPlaces;
    int depth = 0;
    int matched = 0;
    int next = open;
    while (next < bytes.length) {
      matched = (matched << 1 | first) & places[bytes[next++] & 0xFF];
      if ((matched & last) == 0) {
        continue;
      }
      int at = next - 1;
      int c = bytes[at];
      if (c == '{') {
        depth++;
      } else if (c == '}') {
        if (--depth == 0) {
          return at;
        }
      } else if ((matched & (DELIMITER | COMMENT)) != 0) {
        next = skipDelimited(bytes, at);
      } else if ((matched & LANDMARK) != 0) {
        next = word(bytes, at, landmarks);
      } else if ((matched & MERGE_MARKER) != 0 && Errors.isMergeMarker(bytes, at - 2)) {
        throw Errors.mergeMarker(at - 2);
      }
      matched = 0;
    }
    return -1;
  }

  /** Takes the offset of a quote, or of a comment's second byte. */
  private static int skipDelimited(byte[] bytes, int at) {
    return switch (bytes[at]) {
      case '"' -> Delimited.string(bytes, at);
      case '/' -> Delimited.lineComment(bytes, at - 1);
      case '*' -> Delimited.generalComment(bytes, at - 1);
      case '`' -> Delimited.rawString(bytes, at);
      default -> Delimited.rune(bytes, at);
    };
  }

  /** Notes the whole word around an offset if it is a landmark, and gives its end. */
  private static int word(byte[] bytes, int at, Landmarks landmarks) {
    int start = at;
    while (Needle.continuesWord(bytes[start - 1])) {
      start--;
    }
    int end = at;
    while (end < bytes.length && Needle.continuesWord(bytes[end])) {
      end++;
    }
    landmarks.note(Words.kind(bytes, start, end), start);
    return end;
  }

  /** Adds a pattern, given as the bytes that each place takes, and gives the bit of its last. */
  private static int pattern(String... choices) {
    int place = Math.max(1, Integer.highestOneBit(lastPlaces) << 1);
    firstPlaces |= place;
    for (String choice : choices) {
      for (int i = 0; i < choice.length(); i++) {
        PLACES[choice.charAt(i)] |= place;
      }
      place <<= 1;
    }
    lastPlaces |= place >> 1;
    return place >> 1;
  }
}
