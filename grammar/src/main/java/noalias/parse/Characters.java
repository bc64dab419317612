package noalias.parse;

import java.util.Locale;
import noalias.syntax.SyntaxException;

/**
 * The rules for single characters: UTF-8, no NUL, no inner byte order mark, and what is a letter.
 */
final class Characters {
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private Characters() {}

  /**
   * The offset after the character at {@code offset}, which must be one that Go source can hold.
   */
  static int skip(byte[] bytes, int offset) {
    return offset + width(decode(bytes, offset));
  }

  /** The end of an identifier that starts at {@code start} and is known up to {@code offset}. */
  static int identifierEnd(byte[] bytes, int start, int offset) {
    while (offset < bytes.length && (bytes[offset] < 0 || Words.IS_PART[bytes[offset]])) {
      int c = decode(bytes, offset);
      // Go's Unicode tables are newer than Java's, so what Java does not know may be a letter.
      boolean letter = c == '_' || Character.isLetter(c) || !Character.isDefined(c);
      if (!letter && !(offset > start && Character.isDigit(c))) {
        throw invalid(bytes, offset);
      }
      offset += width(c);
    }
    return offset;
  }

  /** The error for a character that starts no token. */
  static SyntaxException invalid(byte[] bytes, int offset) {
    int c = decode(bytes, offset);
    String code = String.format(Locale.ROOT, "invalid character U+%04X", c);
    if (c == '“' || c == '”' || c == '‘' || c == '’') {
      return Errors.at(offset, code + ", a curly quotation mark; use a straight one");
    }
    return Errors.at(offset, c > ' ' && c < 127 ? code + " '" + (char) c + "'" : code);
  }

  private static int width(int c) {
    return c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
  }

  private static int decode(byte[] bytes, int offset) {
    int lead = bytes[offset] & 0xFF;
    if (lead == 0) {
      throw Errors.at(offset, "invalid NUL character");
    }
    if (lead < 0x80) {
      return lead;
    }
    int width = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    boolean valid = lead >= 0xC0 && lead < 0xF8 && offset + width <= bytes.length;
    int c = lead & (0x7F >> width);
    for (int i = 1; valid && i < width; i++) {
      valid = (bytes[offset + i] & 0xC0) == 0x80;
      c = c << 6 | (bytes[offset + i] & 0x3F);
    }
    if (!valid || width(c) != width || !isScalar(c)) {
      throw Errors.at(offset, "invalid UTF-8 encoding; Go source must be saved as UTF-8");
    }
    if (c == BYTE_ORDER_MARK) {
      throw Errors.at(offset, "a byte order mark (U+FEFF) is allowed only at the start of a file");
    }
    return c;
  }

  /** Whether a number is a code point other than half of a surrogate pair. */
  static boolean isScalar(long c) {
    return c <= Character.MAX_CODE_POINT && (c < 0xD800 || c > 0xDFFF);
  }
}
