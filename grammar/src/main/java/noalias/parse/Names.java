package noalias.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * Shares the strings of identifiers. It is a cache, so equal names are usually but not always the
 * same object. Strings are immutable, which lets threads race on it without a lock.
 */
final class Names {
  private static final int SLOTS = 1 << 14;
  private static final @Nullable String[] CACHE = new String[SLOTS];

  private Names() {}

  static String of(byte[] bytes, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = hash * 31 + bytes[i];
    }
    int slot = (hash ^ hash >>> 14) & (SLOTS - 1);
    String name = CACHE[slot];
    if (name == null || !spells(name, bytes, start, end)) {
      name = new String(bytes, start, end - start, UTF_8);
      CACHE[slot] = name;
    }
    return name;
  }

  /** Never true beyond ASCII, where bytes are negative. */
  private static boolean spells(String name, byte[] bytes, int start, int end) {
    if (name.length() != end - start) {
      return false;
    }
    for (int i = start; i < end; i++) {
      if (name.charAt(i - start) != bytes[i]) {
        return false;
      }
    }
    return true;
  }
}
