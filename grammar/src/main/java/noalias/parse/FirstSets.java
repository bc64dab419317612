package noalias.parse;

import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;

/** The token kinds that can come next at a state of the grammar, within its rule, a bit each. */
final class FirstSets {
  /** No token has kind 0, so its bit says that the rule can end here. */
  private static final long RULE_END = 1;

  private static final long[] KNOWN = new long[GoGrammar.NETWORK.states.size()];

  private FirstSets() {}

  static boolean canEndRule(ATNState state) {
    return (of(state) & RULE_END) != 0;
  }

  /** The recursion ends because every rule and every loop of the grammar takes a token. */
  static synchronized long of(ATNState state) {
    if (state instanceof RuleStopState) {
      return RULE_END;
    }
    long set = KNOWN[state.stateNumber];
    if (set == 0) {
      for (int i = 0; i < state.getNumberOfTransitions(); i++) {
        Transition transition = state.transition(i);
        if (transition instanceof RuleTransition || transition.isEpsilon()) {
          set |= of(transition.target);
        } else {
          for (int kind : transition.label().toArray()) {
            set |= 1L << kind;
          }
        }
      }
      KNOWN[state.stateNumber] = set;
    }
    return set;
  }
}
