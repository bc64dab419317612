package noalias.parse;

/**
 * Makes the choices that ANTLR could not compile to a switch. ANTLR's own simulator builds automata
 * as it goes, which costs a cold JVM more than the parse. This one takes the first alternative that
 * can start with the token, and asks {@link Lookahead} where a later one can too.
 */
final class Predictor {
  /**
   * By decision and token kind, a byte each from the lowest: the alternative, the one to take if
   * the lookahead says no, and the question to ask it. Threads race to fill in equal values.
   */
  private static final int[] CHOICES = new int[GoGrammar.DECISIONS.length << 6];

  private Predictor() {}

  /** The alternative to take at the token with that index and kind. */
  static int predict(int decision, int kind, Lookahead lookahead, int index) {
    int slot = decision << 6 | (kind & 63);
    int choice = CHOICES[slot];
    if (choice == 0) {
      choice = choose(GoGrammar.DECISIONS[decision], kind);
      CHOICES[slot] = choice;
    }
    return choice <= 0xFF || lookahead.confirms(choice >> 16, index)
        ? choice & 0xFF
        : choice >> 8 & 0xFF;
  }

  private static int choose(Decision decision, int kind) {
    // The last alternative is the way out of a loop or option. If it is wrong too, it fails.
    int last = decision.last();
    int first = decision.firstStartingWith(kind, 1);
    if (first >= last) {
      return last;
    }
    if (decision.rule == GoGrammar.RULE_headerPrimary && kind == GoGrammar.DOT) {
      boolean isLoop = last == 2 && decision.canEndRule(last);
      return isLoop ? first | last << 8 | Lookahead.NO_TYPE_GUARD << 16 : first;
    }
    int second = decision.firstStartingWith(kind, first + 1);
    if (second > last) {
      return first;
    }
    int rule = decision.leadingRule(first);
    int question = rule >= 0 ? rule : Lookahead.LIST_GOES_ON;
    return first | second << 8 | question << 16;
  }
}
