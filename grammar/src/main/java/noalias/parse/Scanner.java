package noalias.parse;

import static noalias.parse.GoGrammar.*;

import noalias.source.SourceText;
import noalias.syntax.SyntaxException;

/**
 * Turns bytes into tokens, inserts semicolons and pairs brackets. It stops at the first thing that
 * is no token and at the first bracket that closes nothing.
 */
final class Scanner {
  enum Mode {
    EVERYTHING,
    /** Also records every comment. */
    COMMENTS,
    /** Leaves out whatever stands between braces. */
    OUTLINE,
    /** Leaves out the elements of long composite literals outside functions. */
    WITHOUT_TABLES
  }

  /** The shortest literal, in bytes, that {@link Mode#WITHOUT_TABLES} leaves out. */
  static final int TABLE_BYTES = 256;

  /** The tokens after which a line end is a semicolon. */
  private static final long ENDS_STATEMENT =
      1L << IDENTIFIER
          | 1L << INT
          | 1L << STRING
          | 1L << FLOAT
          | 1L << IMAGINARY
          | 1L << RUNE
          | 1L << BREAK
          | 1L << CONTINUE
          | 1L << FALLTHROUGH
          | 1L << RETURN
          | 1L << STEP
          | Tokens.CLOSERS;

  /** The kind of each byte that is always a token by itself. */
  private static final byte[] PUNCTUATION = new byte[128];

  static {
    PUNCTUATION['('] = LPAREN;
    PUNCTUATION[')'] = RPAREN;
    PUNCTUATION['['] = LBRACKET;
    PUNCTUATION[']'] = RBRACKET;
    PUNCTUATION['{'] = LBRACE;
    PUNCTUATION['}'] = RBRACE;
    PUNCTUATION[','] = COMMA;
    PUNCTUATION[';'] = SEMICOLON;
    PUNCTUATION['~'] = TILDE;
  }

  private final byte[] bytes;
  private final Mode mode;
  private final Tokens tokens;
  private final Numbers numbers;

  /** The innermost open bracket, or -1. Until it closes, its partner is the next one out. */
  private int open = -1;

  /** The index of the latest {@code func}, after which a brace may open a function's body. */
  private int lastFunc = -1;

  private Scanner(SourceText text, Mode mode) {
    this.bytes = text.bytes();
    this.mode = mode;
    this.tokens = new Tokens(text);
    this.numbers = new Numbers(bytes);
  }

  /** Scans from {@code start} to {@code end}, neither of which may be inside a token. */
  static Tokens scan(SourceText text, int start, int end, Mode mode) {
    Scanner scanner = new Scanner(text, mode);
    Tokens tokens = scanner.tokens;
    try {
      scanner.scan(start, end);
    } catch (SyntaxException e) {
      tokens.error = e;
      tokens.add(ILLEGAL, e.offset(), e.offset());
    }
    tokens.finish(end);
    while (scanner.open >= 0) {
      int unclosed = scanner.open;
      scanner.open = tokens.partners[unclosed];
      tokens.partners[unclosed] = tokens.count;
    }
    return tokens;
  }

  /** The hot loop: the cases are in order of frequency, and the rare ones are methods. */
  private void scan(int from, int limit) {
    byte[] bytes = this.bytes;
    boolean[] isWordPart = Words.IS_PART;
    int at = from;
    while (at < limit) {
      int c = bytes[at];
      int start = at++;
      if (c == ' ' || c == '\t') {
        continue;
      }
      if (c < 0 || (c > '9' && isWordPart[c])) {
        while (at < limit && isWordPart[bytes[at] & 0xFF]) {
          at++;
        }
        if (c < 0 || (at < limit && bytes[at] < 0)) {
          at = Characters.identifierEnd(bytes, start, start);
        }
        word(start, at);
      } else if (PUNCTUATION[c] != 0) {
        at = punctuation(PUNCTUATION[c], start);
      } else if (c == '\n') {
        endLine(start);
      } else if (c != '\r') {
        at = other(c, start);
      }
    }
    endLine(limit);
  }

  private void word(int start, int end) {
    int kind = Words.kind(bytes, start, end);
    if (kind == Words.APPEND || kind == DEFER) {
      tokens.siteWords.add(start);
    } else if (kind == FUNC) {
      lastFunc = tokens.count;
    }
    tokens.add(kind == Words.APPEND ? IDENTIFIER : kind, start, end);
  }

  /** An inserted semicolon has no width, and stands before the CR of a CRLF. */
  private void endLine(int offset) {
    int count = tokens.count;
    if (count > 0 && Tokens.in(ENDS_STATEMENT, tokens.kinds[count - 1])) {
      int at = bytes[offset - 1] == '\r' ? offset - 1 : offset;
      tokens.add(SEMICOLON, at, at);
    }
  }

  private int punctuation(int kind, int start) {
    int index = tokens.count;
    tokens.add(kind, start, start + 1);
    if (Tokens.in(Tokens.OPENERS, kind)) {
      tokens.partners[index] = open;
      open = index;
      if (kind == LBRACE && mode != Mode.EVERYTHING) {
        return skipBraces(index, start);
      }
    } else if (Tokens.in(Tokens.CLOSERS, kind)) {
      int opener = open;
      int wanted = kind == RPAREN ? LPAREN : kind == RBRACE ? LBRACE : LBRACKET;
      if (opener < 0 || tokens.kinds[opener] != wanted) {
        tokens.partners[index] = index;
        throw Errors.at(start, "unexpected " + (char) bytes[start]);
      }
      open = tokens.partners[opener];
      tokens.partners[opener] = index;
      tokens.partners[index] = opener;
    }
    return start + 1;
  }

  /** Where to go on after an opening brace: at its partner, if the mode leaves the rest out. */
  private int skipBraces(int index, int start) {
    if (mode == Mode.OUTLINE) {
      int close = Braces.findClose(bytes, start, tokens.siteWords);
      return close < 0 ? bytes.length : close;
    }
    if (mode == Mode.WITHOUT_TABLES && opensOuterLiteral(index)) {
      int close = Braces.findClose(bytes, start, tokens.siteWords);
      return close - start >= TABLE_BYTES ? close : start + 1;
    }
    return start + 1;
  }

  /** Whether a brace in a {@code var} declaration surely opens a literal, and an outermost one. */
  private boolean opensOuterLiteral(int index) {
    int outer = tokens.partners[index];
    boolean inGroup = outer == 1 && tokens.kinds[outer] == LPAREN;
    int before = tokens.kinds[index - 1];
    return (outer < 0 || inGroup) && lastFunc < 0 && before != STRUCT && before != INTERFACE;
  }

  private int other(int c, int start) {
    int next = peek(start + 1);
    if (c == '.' && (next < '0' || next > '9')) {
      return next == '.' && peek(start + 2) == '.' ? add(ELLIPSIS, start, 3) : add(DOT, start, 1);
    }
    if (c == '.' || (c >= '0' && c <= '9')) {
      int kind = numbers.scan(start);
      return add(kind, start, numbers.end() - start);
    }
    if (c == '/' && (next == '/' || next == '*')) {
      return next == '/' ? lineComment(start) : generalComment(start);
    }
    return switch (c) {
      case '"' -> add(STRING, start, Delimited.string(bytes, start) - start);
      case '`' -> add(STRING, start, Delimited.rawString(bytes, start) - start);
      case '\'' -> add(RUNE, start, Delimited.rune(bytes, start) - start);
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
    return peek(start + length) == '='
        ? add(ASSIGN_OPERATOR, start, length + 1)
        : add(kind, start, length);
  }

  private int lineComment(int start) {
    int end = Delimited.lineComment(bytes, start);
    if (mode == Mode.COMMENTS
        || (peek(start + 2) == 'g' && peek(start + 3) == 'o' && peek(start + 4) == ':')) {
      tokens.comments.add(start);
      tokens.comments.add(bytes[end - 1] == '\r' ? end - 1 : end);
    }
    return end;
  }

  /** A general comment that spans lines acts like a line end. */
  private int generalComment(int start) {
    int end = Delimited.generalComment(bytes, start);
    if (mode == Mode.COMMENTS) {
      tokens.comments.add(start);
      tokens.comments.add(end);
    }
    for (int at = start; at < end; at++) {
      if (bytes[at] == '\n') {
        endLine(at);
        break;
      }
    }
    return end;
  }

  private int add(int kind, int start, int length) {
    tokens.add(kind, start, start + length);
    return start + length;
  }

  private int peek(int offset) {
    return offset < bytes.length ? bytes[offset] : 0;
  }
}
