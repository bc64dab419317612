package noalias.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import noalias.source.Needle;

/**
 * A Bloom filter of the words in a text, so that a search need not keep the text or read it again.
 */
final class WordFilter {
  private static final int BYTES_PER_SLOT = 128;
  private static final int BYTES_PER_SLOT_OF_CAPITALS = 256;

  /** Tables, since the first compiler does not inline the tests. */
  private static final boolean[] IN_WORD = new boolean[256];

  private static final boolean[] CAPITAL = new boolean[256];

  static {
    for (int i = 0; i < IN_WORD.length; i++) {
      IN_WORD[i] = Needle.continuesWord((byte) i);
      CAPITAL[i] = mayBeCapital(i);
    }
  }

  private final long[] bits;

  /** Other packages can use only the words with a capital, and those are far quicker to find. */
  WordFilter(byte[] text, boolean onlyCapitals) {
    bits = new long[text.length / (onlyCapitals ? BYTES_PER_SLOT_OF_CAPITALS : BYTES_PER_SLOT) + 2];
    boolean[] inWord = IN_WORD;
    boolean[] starts = onlyCapitals ? CAPITAL : inWord;
    for (int at = 0; at < text.length; at++) {
      if (starts[text[at] & 0xFF] && (at == 0 || !inWord[text[at - 1] & 0xFF])) {
        int hash = 0;
        while (at < text.length && inWord[text[at] & 0xFF]) {
          hash = 31 * hash + text[at++];
        }
        bits[slot(hash)] |= mask(hash);
      }
    }
  }

  /** Takes a word's first character or its first byte. */
  static boolean mayBeCapital(int first) {
    return (first >= 'A' && first <= 'Z') || first >= 0x80;
  }

  static int hash(String word) {
    int hash = 0;
    for (byte each : word.getBytes(UTF_8)) {
      hash = 31 * hash + each;
    }
    return hash;
  }

  /** False if the text has no word with that hash. */
  boolean mayHave(int hash) {
    return (bits[slot(hash)] & mask(hash)) == mask(hash);
  }

  private int slot(int hash) {
    return (hash & Integer.MAX_VALUE) % bits.length;
  }

  private static long mask(int hash) {
    int mixed = hash * 0x9E3779B9;
    return 1L << (mixed >>> 26) | 1L << (mixed >>> 20) | 1L << (mixed >>> 14);
  }
}
