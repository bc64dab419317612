package noalias.parse;

import static noalias.parse.GoGrammar.*;

import noalias.syntax.SyntaxException;

/**
 * Refuses tokens whose tree could be deeper than the limit, before anything recurses over them.
 *
 * <p>Between two separators each operator, dot and opening bracket can add a level, on top of the
 * deepest group there. So can each label of a statement and each {@code else} of a chain.
 */
final class NestingLimit {
  private static final long SEPARATORS =
      1L << COMMA | 1L << SEMICOLON | 1L << CASE | 1L << DEFAULT | 1L << ELSE;
  private static final long LEVELS =
      Tokens.OPENERS
          | 1L << DOT
          | 1L << SIGN
          | 1L << STAR
          | 1L << BINARY_OPERATOR
          | 1L << BAR
          | 1L << NOT
          | 1L << ARROW
          | 1L << TILDE
          | 1L << CHAN;

  /** 1 for a byte of each token that can add a level. The letters stand for else and chan. */
  private static final byte[] MAY_ADD_LEVEL = new byte[256];

  static {
    for (char c : "([{.:+-*/%&|^<>=!~lh".toCharArray()) {
      MAY_ADD_LEVEL[c] = 1;
    }
  }

  private NestingLimit() {}

  /** False if a stretch of source is within the limit by its bytes alone, as long tables are. */
  static boolean mayBePassed(byte[] bytes, int start, int end) {
    if (end - start <= GoParser.MAX_DEPTH) {
      return false;
    }
    int levels = 0;
    for (int at = start; at < end; at++) {
      levels += MAY_ADD_LEVEL[bytes[at] & 0xFF];
    }
    return levels > GoParser.MAX_DEPTH;
  }

  static void check(Tokens tokens) {
    if (tokens.count > GoParser.MAX_DEPTH) {
      depth(tokens, 0, tokens.count, 0);
    }
  }

  private static int depth(Tokens tokens, int from, int to, int outside) {
    int deepest = 0;
    int chain = 0;
    int inner = 0;
    int labels = 0;
    int elses = 0;
    for (int i = from; i < to; i = tokens.after(i)) {
      int kind = tokens.kinds[i];
      if (kind == ELSE) {
        elses++;
      } else if (kind == IF && (i == from || tokens.kinds[i - 1] != ELSE)) {
        elses = 0;
      }
      if (kind == COLON) {
        labels = i - 2 > from && tokens.kinds[i - 2] == COLON ? labels + 1 : 1;
      } else if (Tokens.in(SEPARATORS, kind)) {
        chain = 0;
        inner = 0;
      } else if (Tokens.in(LEVELS, kind)) {
        chain++;
      }
      int own = labels + elses + chain;
      if (outside + own + inner > GoParser.MAX_DEPTH) {
        throw new SyntaxException(
            tokens.starts[i],
            "nested or chained more than "
                + GoParser.MAX_DEPTH
                + " levels deep, which is the limit");
      }
      if (Tokens.in(Tokens.OPENERS, kind)) {
        inner = Math.max(inner, depth(tokens, i + 1, tokens.partners[i], outside + own));
      }
      deepest = Math.max(deepest, own + inner);
    }
    return deepest;
  }
}
