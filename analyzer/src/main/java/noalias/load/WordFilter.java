package noalias.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import noalias.source.Needle;

/**
 * A Bloom filter of the words in a text, so that a search need not keep the text or read it again.
 */
final class WordFilter {
  private static final int BYTES_PER_SLOT = 128;

  /** A table, since the first compiler does not inline the test. */
  private static final boolean[] IN_WORD = new boolean[256];

  static {
    for (int i = 0; i < IN_WORD.length; i++) {
      IN_WORD[i] = Needle.continuesWord((byte) i);
    }
  }

  private final long[] bits;

  WordFilter(byte[] text) {
    bits = new long[text.length / BYTES_PER_SLOT + 2];
    for (int at = 0; at < text.length; at++) {
      int start = at;
      int hash = 0;
      while (at < text.length && IN_WORD[text[at] & 0xFF]) {
        hash = 31 * hash + text[at++];
      }
      if (at > start) {
        bits[slot(hash)] |= mask(hash);
      }
    }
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
