package noalias.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * Shares the strings of short identifiers, which most are. It is a cache, so equal names are
 * usually but not always the same object. Entries are immutable, which lets threads race without a
 * lock.
 */
final class Names {
  private static final int SLOT_BITS = 14;

  /** {@code spelling} has the name's bytes, none of which is zero. */
  private record Entry(long spelling, String name) {}

  private static final @Nullable Entry[] CACHE = new Entry[1 << SLOT_BITS];

  private Names() {}

  static String of(byte[] bytes, int start, int end) {
    if (end - start > Long.BYTES) {
      return new String(bytes, start, end - start, UTF_8);
    }
    long spelling = 0;
    for (int i = start; i < end; i++) {
      spelling = spelling << Byte.SIZE | (bytes[i] & 0xFF);
    }
    int slot = (int) ((spelling * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    Entry entry = CACHE[slot];
    if (entry == null || entry.spelling != spelling) {
      entry = new Entry(spelling, new String(bytes, start, end - start, UTF_8));
      CACHE[slot] = entry;
    }
    return entry.name;
  }
}
