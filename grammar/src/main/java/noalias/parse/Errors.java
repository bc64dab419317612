package noalias.parse;

import static noalias.parse.GoGrammar.*;

import noalias.source.SourceText;
import noalias.syntax.SyntaxException;

/** Phrases syntax errors. */
final class Errors {
  private static final int LONGEST_QUOTE = 40;
  private static final int MARKER_LENGTH = 7;

  /** How far a NUL is taken as a sign of a binary file, as git does. */
  private static final int BINARY_PROBE = 8000;

  private Errors() {}

  static SyntaxException at(int offset, String message) {
    return new SyntaxException(offset, "syntax error: " + message);
  }

  /** The error for a token that does not fit; {@code expected} ends the message. */
  static SyntaxException unexpected(Tokens tokens, int index, String expected) {
    int kind = tokens.kinds[index];
    if (kind == ILLEGAL && tokens.error != null) {
      return tokens.error;
    }
    int start = tokens.starts[index];
    boolean inserted = kind == SEMICOLON && start == tokens.ends[index];
    if (kind == Tokens.END || (inserted && tokens.kinds[index + 1] == Tokens.END)) {
      for (int open = index - 1; open >= 0; open--) {
        if (Tokens.in(Tokens.OPENERS, tokens.kinds[open]) && tokens.partners[open] >= index) {
          String bracket = describe(tokens, open);
          int line = tokens.text.line(tokens.starts[open]);
          return at(
              start,
              "unexpected end of file; the " + bracket + " on line " + line + " is not closed");
        }
      }
    }
    return at(start, "unexpected " + describe(tokens, index) + expected);
  }

  /** Names the real cause of an error, if the file is not UTF-8 text or is in mid-merge. */
  static SyntaxException explain(SourceText text, SyntaxException error) {
    byte[] bytes = text.bytes();
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    if (mark == 0xFEFF || mark == 0xFFFE) {
      return new SyntaxException(0, "the file is UTF-16; Go source must be saved as UTF-8");
    }
    if (isBinary(text)) {
      return new SyntaxException(0, "this is a binary file, not Go source");
    }
    int lineStart = text.lineStart(text.line(error.offset()));
    return isMergeMarker(bytes, lineStart) ? mergeMarker(lineStart) : error;
  }

  static SyntaxException mergeMarker(int offset) {
    return at(offset, "unresolved merge conflict marker");
  }

  private static boolean isBinary(SourceText text) {
    byte[] bytes = text.bytes();
    for (int i = 0; i < Math.min(bytes.length, BINARY_PROBE); i++) {
      if (bytes[i] == 0) {
        return !text.slice(0, i).contains("package ");
      }
    }
    return false;
  }

  static boolean isMergeMarker(byte[] bytes, int start) {
    if (start + MARKER_LENGTH > bytes.length || "<=>|".indexOf(bytes[start]) < 0) {
      return false;
    }
    for (int i = 1; i < MARKER_LENGTH; i++) {
      if (bytes[start + i] != bytes[start]) {
        return false;
      }
    }
    return true;
  }

  private static String describe(Tokens tokens, int index) {
    int kind = tokens.kinds[index];
    int start = tokens.starts[index];
    int end = tokens.ends[index];
    if (start == end) {
      return start == tokens.text.bytes().length ? "end of file" : "newline";
    }
    String spelling = tokens.text.slice(start, end);
    if (spelling.codePointCount(0, spelling.length()) > LONGEST_QUOTE) {
      spelling = spelling.substring(0, spelling.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    }
    return switch (kind) {
      case IDENTIFIER -> "name " + spelling;
      case INT, FLOAT, IMAGINARY -> "number " + spelling;
      // Their text can hold line ends and terminal escapes.
      case STRING -> "string";
      case RUNE -> "rune literal";
      case COMMA -> "comma";
      case SEMICOLON -> "semicolon";
      default -> Words.isKeyword(kind) ? "keyword " + spelling : spelling;
    };
  }
}
