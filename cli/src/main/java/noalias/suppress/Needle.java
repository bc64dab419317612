package noalias.suppress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Looks for a word in every file without decoding it, by Horspool's method of long strides. */
final class Needle {
  private final byte[] word;
  private final int[] strides = new int[256];

  Needle(String word) {
    this.word = word.getBytes(UTF_8);
    Arrays.fill(strides, this.word.length);
    for (int i = 0; i < this.word.length - 1; i++) {
      strides[this.word[i]] = this.word.length - 1 - i;
    }
  }

  boolean occursIn(byte[] text) {
    int length = word.length;
    for (int last = length - 1; last < text.length; last += strides[text[last] & 0xFF]) {
      if (text[last] == word[length - 1]
          && Arrays.equals(text, last + 1 - length, last + 1, word, 0, length)) {
        return true;
      }
    }
    return false;
  }
}
