package noalias.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Looks for a word in source without decoding it. It reads three bytes in each stretch that the
 * word could fill, and compares only around three that the word may have.
 */
public final class Needle {
  private static final int SLOTS = 1 << 11;

  private final byte[] word;
  private final boolean[] triples = new boolean[SLOTS];

  public Needle(String word) {
    this.word = word.getBytes(UTF_8);
    for (int i = 2; i < this.word.length; i++) {
      triples[hashEndingAt(this.word, i)] = true;
    }
  }

  /** Whether the byte can be part of an identifier. */
  public static boolean continuesWord(byte b) {
    return (b >= 'a' && b <= 'z')
        || (b >= 'A' && b <= 'Z')
        || (b >= '0' && b <= '9')
        || b == '_'
        || b < 0;
  }

  /** Whether it occurs anywhere, if only as part of a longer word. */
  public boolean occursIn(SourceText text) {
    return indexIn(text.bytes(), 0, text.bytes().length) >= 0;
  }

  /** Whether it stands as a whole word in a span, if only in a comment. */
  public boolean isWordIn(SourceText text, int start, int end) {
    byte[] bytes = text.bytes();
    for (int at = indexIn(bytes, start, end); at >= 0; at = indexIn(bytes, at + 1, end)) {
      int after = at + word.length;
      if ((at == start || !continuesWord(bytes[at - 1]))
          && (after == end || !continuesWord(bytes[after]))) {
        return true;
      }
    }
    return false;
  }

  private int indexIn(byte[] bytes, int start, int end) {
    boolean[] known = triples;
    int stride = word.length - 2;
    if (stride <= 0) {
      return compareEach(bytes, start, end, end);
    }
    for (int probe = start + stride + 1; probe < end; probe += stride) {
      if (known[hashEndingAt(bytes, probe)]) {
        int found = compareEach(bytes, probe - stride - 1, probe - 1, end);
        if (found >= 0) {
          return found;
        }
      }
    }
    return -1;
  }

  /** The first place before {@code to} where the word starts, and ends by {@code end}. */
  private int compareEach(byte[] bytes, int from, int to, int end) {
    byte first = word[0];
    for (int at = from, last = Math.min(to - 1, end - word.length); at <= last; at++) {
      if (bytes[at] == first && Arrays.equals(bytes, at, at + word.length, word, 0, word.length)) {
        return at;
      }
    }
    return -1;
  }

  private static int hashEndingAt(byte[] bytes, int at) {
    return (bytes[at - 2] << 6 ^ bytes[at - 1] << 3 ^ bytes[at]) & (SLOTS - 1);
  }
}
