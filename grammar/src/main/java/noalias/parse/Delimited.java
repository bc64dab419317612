package noalias.parse;

/**
 * Checks strings, runes and comments. Each method takes the offset of the opening delimiter and
 * gives the offset just past the end.
 */
final class Delimited {
  private Delimited() {}

  /** Stops before the LF. */
  static int lineComment(byte[] bytes, int start) {
    int at = start + 2;
    while (at < bytes.length) {
      int c = bytes[at];
      if (c > '\n') {
        at++;
      } else if (c == '\n') {
        break;
      } else {
        at = c > 0 ? at + 1 : Characters.skip(bytes, at);
      }
    }
    return at;
  }

  static int generalComment(byte[] bytes, int start) {
    int at = start + 2;
    while (at < bytes.length) {
      if (bytes[at] == '*' && at + 1 < bytes.length && bytes[at + 1] == '/') {
        return at + 2;
      }
      at = bytes[at] > 0 ? at + 1 : Characters.skip(bytes, at);
    }
    throw Errors.at(start, "comment not terminated, expected */");
  }

  static int rawString(byte[] bytes, int start) {
    int at = start + 1;
    while (at < bytes.length) {
      int c = bytes[at];
      if (c == '`') {
        return at + 1;
      }
      at = c > 0 ? at + 1 : Characters.skip(bytes, at);
    }
    throw Errors.at(start, "raw string not terminated, expected `");
  }

  static int string(byte[] bytes, int start) {
    int at = start + 1;
    while (at < bytes.length) {
      int c = bytes[at];
      if (c == '\\') {
        at = escape(bytes, at, '"');
      } else if (c > '"') {
        at++;
      } else if (c == '"') {
        return at + 1;
      } else if (c == '\n') {
        break;
      } else {
        at = c > 0 ? at + 1 : Characters.skip(bytes, at);
      }
    }
    throw Errors.at(start, "string not terminated, expected \" before the end of the line");
  }

  static int rune(byte[] bytes, int start) {
    int at = start + 1;
    for (int length = 0; at < bytes.length && bytes[at] != '\n'; length++) {
      if (bytes[at] == '\'') {
        if (length != 1) {
          throw Errors.at(start, "a rune literal must hold exactly one character");
        }
        return at + 1;
      }
      at = bytes[at] == '\\' ? escape(bytes, at, '\'') : Characters.skip(bytes, at);
    }
    throw Errors.at(start, "rune literal not terminated, expected '");
  }

  private static int escape(byte[] bytes, int start, int quote) {
    int c = start + 1 < bytes.length ? bytes[start + 1] : 0;
    return switch (c) {
      case 'x' -> numericEscape(bytes, start, start + 2, 2, 16);
      case 'u' -> numericEscape(bytes, start, start + 2, 4, 16);
      case 'U' -> numericEscape(bytes, start, start + 2, 8, 16);
      case '0', '1', '2', '3', '4', '5', '6', '7' -> numericEscape(bytes, start, start + 1, 3, 8);
      case 'a', 'b', 'f', 'n', 'r', 't', 'v', '\\' -> start + 2;
      default -> {
        if (c != quote) {
          throw Errors.at(start, "unknown escape sequence");
        }
        yield start + 2;
      }
    };
  }

  private static int numericEscape(byte[] bytes, int start, int from, int digits, int base) {
    long value = 0;
    for (int at = from; at < from + digits; at++) {
      int digit = at < bytes.length ? Numbers.digit(bytes[at]) : base;
      if (digit >= base) {
        String name = base == 8 ? " octal" : " hexadecimal";
        throw Errors.at(start, "this escape sequence needs " + digits + name + " digits");
      }
      value = value * base + digit;
    }
    if (base == 8 ? value > 255 : !Characters.isScalar(value)) {
      throw Errors.at(
          start, base == 8 ? "octal escape above 255" : "escape is not a Unicode code point");
    }
    return from + digits;
  }
}
