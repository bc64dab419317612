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
  private final OperatorScanner operators;

  /** The innermost open bracket, or -1. Until it closes, its partner is the next one out. */
  private int open = -1;

  /** Whether there has been a {@code func}, after which a brace may open a function's body. */
  private boolean sawFunc;

  private Scanner(SourceText text, Mode mode) {
    this.bytes = text.bytes();
    this.mode = mode;
    this.tokens = new Tokens(text);
    this.numbers = new Numbers(bytes);
    this.operators = new OperatorScanner(tokens);
  }

  /** Scans from {@code start} to {@code end}, neither of which may be inside a token. */
  static Tokens scan(SourceText text, int start, int end, Mode mode) {
    Scanner scanner = new Scanner(text, mode);
    Tokens tokens = scanner.tokens;
    try {
      scanner.scan(start, end);
    } catch (SyntaxException e) {
      tokens.error = e;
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
    if (kind != IDENTIFIER) {
      tokens.landmarks.note(kind, start);
      sawFunc |= kind == FUNC;
    }
    tokens.add(kind >= Words.APPEND ? IDENTIFIER : kind, start, end);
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
      int close = Braces.findClose(bytes, start, tokens.landmarks);
      return close < 0 ? bytes.length : close;
    }
    if (mode == Mode.WITHOUT_TABLES && opensOuterLiteral(index)) {
      int close = Braces.findClose(bytes, start, tokens.landmarks);
      return close - start >= TABLE_BYTES ? close : start + 1;
    }
    return start + 1;
  }

  /** Whether a brace in a {@code var} declaration surely opens a literal, and an outermost one. */
  private boolean opensOuterLiteral(int index) {
    int outer = tokens.partners[index];
    boolean inGroup = outer == 1 && tokens.kinds[outer] == LPAREN;
    int before = tokens.kinds[index - 1];
    return (outer < 0 || inGroup) && !sawFunc && before != STRUCT && before != INTERFACE;
  }

  private int other(int c, int start) {
    int next = peek(start + 1);
    if (c == '.' && (next < '0' || next > '9')) {
      return next == '.' && peek(start + 2) == '.'
          ? ellipsis(start)
          : tokens.add(DOT, start, start + 1);
    }
    if (c == '.' || (c >= '0' && c <= '9')) {
      int kind = numbers.scan(start);
      return tokens.add(kind, start, numbers.end());
    }
    if (c == '/' && (next == '/' || next == '*')) {
      return next == '/' ? lineComment(start) : generalComment(start);
    }
    return switch (c) {
      case '"' -> tokens.add(STRING, start, Delimited.string(bytes, start));
      case '`' -> tokens.add(STRING, start, Delimited.rawString(bytes, start));
      case '\'' -> tokens.add(RUNE, start, Delimited.rune(bytes, start));
      default -> operators.scan(c, next, start);
    };
  }

  private int ellipsis(int start) {
    tokens.ellipses.add(tokens.count);
    return tokens.add(ELLIPSIS, start, start + 3);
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

  private int peek(int offset) {
    return offset < bytes.length ? bytes[offset] : 0;
  }
}
