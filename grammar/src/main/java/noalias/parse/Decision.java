package noalias.parse;

import org.antlr.v4.runtime.Token;

/** A choice within a rule of the grammar, as the generated parser lists it. */
final class Decision {
  final int rule;

  /** For each alternative, the token kinds that can start it, a bit each. */
  private final long[] firstTokens;

  private final int[] leadingRules;

  Decision(int rule, long[] firstTokens, int[] leadingRules) {
    this.rule = rule;
    this.firstTokens = firstTokens;
    this.leadingRules = leadingRules;
  }

  /** Alternatives count from 1. */
  int last() {
    return firstTokens.length;
  }

  /** Past the last if none from there on can start with the token. */
  int firstStartingWith(int kind, int from) {
    int alternative = from;
    while (alternative <= last() && !Tokens.in(firstTokens[alternative - 1], kind)) {
      alternative++;
    }
    return alternative;
  }

  boolean canEndRule(int alternative) {
    return Tokens.in(firstTokens[alternative - 1], Token.EPSILON);
  }

  /** The rule that an alternative begins with, or -1. */
  int leadingRule(int alternative) {
    return leadingRules[alternative - 1];
  }
}
