package noalias.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Looks for a word in source without decoding it. It reads three bytes in each stretch that the
 * word could fill, and compares only around three that the word may have.
 */
public final class Needle {
  private final byte[] word;

  /** For each unsigned byte, a bit for each of the first 32 places where the word has it. */
  private final int[] places = new int[256];

  public Needle(String word) {
    this.word = word.getBytes(UTF_8);
    for (int i = 0; i < Math.min(this.word.length, Integer.SIZE); i++) {
      places[this.word[i] & 0xFF] |= 1 << i;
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
    int[] places = this.places;
    int stride = Math.min(word.length, Integer.SIZE) - 2;
    if (stride <= 0) {
      return compareEach(bytes, start, end, end);
    }
    for (int probe = start + stride + 1; probe < end; probe += stride) {
      int first = places[bytes[probe - 2] & 0xFF];
      int second = places[bytes[probe - 1] & 0xFF];
      if ((first << 2 & second << 1 & places[bytes[probe] & 0xFF]) != 0) {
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
}
