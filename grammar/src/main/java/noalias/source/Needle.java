package noalias.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Looks for a word in source without decoding it, by Horspool's method of long strides. */
public final class Needle {
  private final byte[] word;
  private final byte[] strides = new byte[256];

  public Needle(String word) {
    this.word = word.getBytes(UTF_8);
    int last = this.word.length - 1;
    Arrays.fill(strides, (byte) Math.min(last + 1, Byte.MAX_VALUE));
    for (int i = Math.max(0, last - Byte.MAX_VALUE); i < last; i++) {
      strides[this.word[i] & 0xFF] = (byte) (last - i);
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
    int length = word.length;
    for (int last = start + length - 1; last < end; last += strides[bytes[last] & 0xFF]) {
      if (bytes[last] == word[length - 1]
          && Arrays.equals(bytes, last + 1 - length, last + 1, word, 0, length)) {
        return last + 1 - length;
      }
    }
    return -1;
  }
}
