package noalias.parse;

import static noalias.parse.GoGrammar.COMMA;
import static noalias.parse.GoGrammar.IDENTIFIER;
import static noalias.parse.GoGrammar.LPAREN;
import static noalias.parse.GoGrammar.RPAREN;

/** Checks what the grammar, like the specification's, leaves open: where {@code ...T} can stand. */
final class Variadics {
  private Variadics() {}

  /** The tokens must have parsed. */
  static void check(Tokens tokens) {
    for (int i = 0; i < tokens.ellipses.size(); i++) {
      int dots = tokens.ellipses.get(i);
      boolean beforeType = !Tokens.in(Tokens.CLOSERS | 1L << COMMA, tokens.kinds[dots + 1]);
      if (beforeType && !marksFinalParameter(tokens, dots)) {
        throw Errors.at(tokens.starts[dots], "only the final parameter can have ...");
      }
    }
  }

  private static boolean marksFinalParameter(Tokens tokens, int dots) {
    byte[] kinds = tokens.kinds;
    int after = dots;
    while (kinds[after] != COMMA && kinds[after] != RPAREN) {
      after = tokens.after(after);
    }
    int close = kinds[after] == COMMA ? after + 1 : after;
    if (kinds[close] != RPAREN) {
      return false;
    }
    boolean isResult = kinds[tokens.partners[close] - 1] == RPAREN;
    boolean sharedByNames =
        kinds[dots - 1] == IDENTIFIER
            && kinds[dots - 2] == COMMA
            && kinds[dots - 3] == IDENTIFIER
            && (kinds[dots - 4] == COMMA || kinds[dots - 4] == LPAREN);
    return !isResult && !sharedByNames;
  }
}
