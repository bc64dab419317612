package noalias.parse;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static noalias.parse.GoGrammar.*;

/** Tells keywords from identifiers. */
final class Words {
  /** Not a token kind: the identifier {@code append}, whose places the outline records. */
  static final int APPEND = ILLEGAL + 1;

  /** Likewise for {@code make}. */
  static final int MAKE = APPEND + 1;

  /** For each unsigned byte, whether it is an ASCII letter, digit or underscore. */
  static final boolean[] IS_PART = new boolean[256];

  private static final int LONGEST = "fallthrough".length();
  private static final byte[] KINDS = new byte[(LONGEST + 1) << 10];
  private static final byte[][] SPELLINGS = new byte[MAKE + 1][];

  static {
    for (int c = 0; c < 128; c++) {
      IS_PART[c] = c == '_' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
    }
    define("append", APPEND);
    define("break", BREAK);
    define("case", CASE);
    define("chan", CHAN);
    define("const", CONST);
    define("continue", CONTINUE);
    define("default", DEFAULT);
    define("defer", DEFER);
    define("else", ELSE);
    define("fallthrough", FALLTHROUGH);
    define("for", FOR);
    define("func", FUNC);
    define("go", GO);
    define("goto", GOTO);
    define("if", IF);
    define("import", IMPORT);
    define("interface", INTERFACE);
    define("make", MAKE);
    define("map", MAP);
    define("package", PACKAGE);
    define("range", RANGE);
    define("return", RETURN);
    define("select", SELECT);
    define("struct", STRUCT);
    define("switch", SWITCH);
    define("type", TYPE);
    define("var", VAR);
  }

  private Words() {}

  static boolean isKeyword(int kind) {
    return kind >= IF && kind <= PACKAGE;
  }

  /** A keyword's kind, {@link #APPEND}, {@link #MAKE} or {@code IDENTIFIER}. */
  static int kind(byte[] bytes, int start, int end) {
    int length = end - start;
    if (length < 2 || length > LONGEST) {
      return IDENTIFIER;
    }
    int kind = KINDS[slot(length, bytes[start], bytes[start + 1])];
    if (kind == 0) {
      return IDENTIFIER;
    }
    byte[] spelling = SPELLINGS[kind];
    for (int i = 0; i < length; i++) {
      if (spelling[i] != bytes[start + i]) {
        return IDENTIFIER;
      }
    }
    return kind;
  }

  /** No two of the words agree in length and first two letters. */
  private static int slot(int length, int first, int second) {
    return length << 10 | (first & 31) << 5 | (second & 31);
  }

  private static void define(String word, int kind) {
    SPELLINGS[kind] = word.getBytes(US_ASCII);
    KINDS[slot(word.length(), word.charAt(0), word.charAt(1))] = (byte) kind;
  }
}
