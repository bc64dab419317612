package noalias.parse;

import static noalias.parse.GoGrammar.*;

/** Scans operators, taking the longest that fits. */
final class OperatorScanner {
  private final Tokens tokens;
  private final byte[] bytes;

  OperatorScanner(Tokens tokens) {
    this.tokens = tokens;
    this.bytes = tokens.text.bytes();
  }

  /** Adds the operator whose first bytes are {@code c} and {@code next}, and gives its end. */
  int scan(int c, int next, int start) {
    return switch (c) {
      case ':' -> next == '=' ? add(DEFINE, start, 2) : add(COLON, start, 1);
      case '=' -> next == '=' ? add(BINARY_OPERATOR, start, 2) : add(ASSIGN, start, 1);
      case '!' -> next == '=' ? add(BINARY_OPERATOR, start, 2) : add(NOT, start, 1);
      case '+', '-' -> next == c ? add(STEP, start, 2) : arithmetic(SIGN, start, 1);
      case '*' -> arithmetic(STAR, start, 1);
      case '^' -> arithmetic(SIGN, start, 1);
      case '/', '%' -> arithmetic(BINARY_OPERATOR, start, 1);
      case '|' -> next == c ? add(BINARY_OPERATOR, start, 2) : arithmetic(BAR, start, 1);
      case '&' -> ampersand(start, next);
      case '<', '>' -> angle(c, start, next);
      default -> throw Characters.invalid(bytes, start);
    };
  }

  private int ampersand(int start, int next) {
    if (next == '&') {
      return add(BINARY_OPERATOR, start, 2);
    }
    return next == '^' ? arithmetic(BINARY_OPERATOR, start, 2) : arithmetic(SIGN, start, 1);
  }

  private int angle(int c, int start, int next) {
    if (next == c) {
      return arithmetic(BINARY_OPERATOR, start, 2);
    }
    return c == '<' && next == '-'
        ? add(ARROW, start, 2)
        : add(BINARY_OPERATOR, start, next == '=' ? 2 : 1);
  }

  /** An operator that a following {@code =} turns into an assignment. */
  private int arithmetic(int kind, int start, int length) {
    return start + length < bytes.length && bytes[start + length] == '='
        ? add(ASSIGN_OPERATOR, start, length + 1)
        : add(kind, start, length);
  }

  private int add(int kind, int start, int length) {
    return tokens.add(kind, start, start + length);
  }
}
