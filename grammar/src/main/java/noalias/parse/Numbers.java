package noalias.parse;

import static noalias.parse.GoGrammar.FLOAT;
import static noalias.parse.GoGrammar.IMAGINARY;
import static noalias.parse.GoGrammar.INT;

import java.util.Arrays;

/** Scans and checks integer, floating-point and imaginary literals. */
final class Numbers {
  private static final byte[] DIGITS = new byte[256];

  static {
    Arrays.fill(DIGITS, (byte) 16);
    for (byte value = 0; value < 16; value++) {
      DIGITS["0123456789abcdef".charAt(value)] = value;
      DIGITS["0123456789ABCDEF".charAt(value)] = value;
    }
  }

  private final byte[] bytes;
  private int at;
  private int largestDigit;

  Numbers(byte[] bytes) {
    this.bytes = bytes;
  }

  /** The value of a hexadecimal digit, or 16 for any other character. */
  static int digit(int c) {
    return DIGITS[c & 0xFF];
  }

  /** Where the literal last scanned ends. */
  int end() {
    return at;
  }

  /** Gives the kind of the literal at {@code start}. */
  int scan(int start) {
    at = start;
    largestDigit = 0;
    boolean leadingZero = bytes[start] == '0';
    int prefix = leadingZero ? peek(1) | 32 : 0;
    int base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
    if (base != 10) {
      at += peek(2) == '_' && digit(peek(3)) < base ? 3 : 2;
    }
    int kind = INT;
    boolean hasDigits = digits(base);
    if (peek(0) == '.') {
      at++;
      kind = FLOAT;
      hasDigits |= digits(base);
    }
    if (!hasDigits) {
      throw Errors.at(start, "number has no digits");
    }
    if (exponent(start, base)) {
      kind = FLOAT;
    } else if (kind == FLOAT && base == 16) {
      throw Errors.at(start, "a hexadecimal fraction needs a p exponent");
    }
    if (kind == FLOAT && base < 10) {
      throw Errors.at(start, "a binary or octal number cannot have a fraction");
    }
    if (peek(0) == 'i') {
      at++;
      kind = IMAGINARY;
    }
    int digitLimit = kind == INT && leadingZero && base == 10 ? 8 : base;
    if (largestDigit >= digitLimit) {
      String name = digitLimit == 2 ? "binary" : "octal";
      throw Errors.at(start, "invalid digit " + largestDigit + " in " + name + " number");
    }
    return kind;
  }

  private boolean exponent(int start, int base) {
    int letter = peek(0) | 32;
    if (letter != 'e' && letter != 'p') {
      return false;
    }
    if (base != (letter == 'e' ? 10 : 16)) {
      throw Errors.at(
          start, "a decimal number takes an e exponent, a hexadecimal one a p exponent");
    }
    at += peek(1) == '+' || peek(1) == '-' ? 2 : 1;
    if (!digits(10)) {
      throw Errors.at(start, "exponent has no digits");
    }
    return true;
  }

  /** Takes decimal digits in any base, so that a wrong one is an error and not a second token. */
  private boolean digits(int base) {
    int limit = base == 16 ? 16 : 10;
    int from = at;
    for (; at < bytes.length; at++) {
      int digit = digit(bytes[at]);
      if (digit < limit) {
        largestDigit = Math.max(largestDigit, digit);
      } else if (bytes[at] != '_') {
        break;
      } else if (at == from || digit(peek(1)) >= limit) {
        throw Errors.at(at, "_ must separate successive digits");
      }
    }
    return at > from;
  }

  private int peek(int ahead) {
    return at + ahead < bytes.length ? bytes[at + ahead] : 0;
  }
}
