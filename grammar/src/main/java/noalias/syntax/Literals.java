package noalias.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import noalias.source.SourceText;

/** The values of string and rune literals, whose spelling the scanner has checked. */
public final class Literals {
  private static final String ESCAPE_LETTERS = "abfnrtv\\'\"";
  private static final String ESCAPED = "\007\b\f\n\r\t\013\\'\"";

  private Literals() {}

  /** The bytes of a string, which need not be UTF-8. */
  public static byte[] unquote(SourceText text, Expr.Literal literal) {
    byte[] source = text.bytes();
    boolean raw = source[literal.start()] == '`';
    byte[] value = new byte[literal.end() - literal.start() - 2];
    int length = 0;
    for (int at = literal.start() + 1; at < literal.end() - 1; ) {
      if (raw || source[at] != '\\') {
        if (!raw || source[at] != '\r') {
          value[length++] = source[at];
        }
        at++;
        continue;
      }
      int escaped = escapeValue(source, at);
      if (source[at + 1] == 'u' || source[at + 1] == 'U') {
        for (byte part : Character.toString(escaped).getBytes(UTF_8)) {
          value[length++] = part;
        }
      } else {
        value[length++] = (byte) escaped;
      }
      at += escapeLength(source[at + 1]);
    }
    return length == value.length ? value : Arrays.copyOf(value, length);
  }

  /** The code point of a rune. */
  public static int rune(SourceText text, Expr.Literal literal) {
    int first = literal.start() + 1;
    return text.bytes()[first] == '\\'
        ? escapeValue(text.bytes(), first)
        : text.slice(first, literal.end() - 1).codePointAt(0);
  }

  private static int escapeLength(int letter) {
    return switch (letter) {
      case 'U' -> 10;
      case 'u' -> 6;
      case 'x', '0', '1', '2', '3' -> 4;
      default -> 2;
    };
  }

  private static int escapeValue(byte[] source, int backslash) {
    int letter = source[backslash + 1];
    int length = escapeLength(letter);
    if (length == 2) {
      return ESCAPED.charAt(ESCAPE_LETTERS.indexOf(letter));
    }
    int base = letter <= '3' ? 8 : 16;
    int value = 0;
    for (int at = backslash + (base == 8 ? 1 : 2); at < backslash + length; at++) {
      value = value * base + Character.digit(source[at], base);
    }
    return value;
  }
}
