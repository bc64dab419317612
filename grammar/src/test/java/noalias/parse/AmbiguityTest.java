package noalias.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.LL1Analyzer;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.junit.jupiter.api.Test;

/**
 * {@link Predictor} takes the first alternative unless it knows to look ahead. So each choice that
 * one token leaves open is listed here, and a grammar that gains one fails until it is settled.
 */
class AmbiguityTest {
  /** The rule, the two alternatives, the tokens that fit both, and what settles it. */
  private static final String KNOWN =
      """
      importDeclaration 1/2 ';'            # another item, unless a closing bracket follows
      declaration 1/2 ';'                  # another item, unless a closing bracket follows
      declaration 1/2 ';'                  # another item, unless a closing bracket follows
      declaration 1/2 ';'                  # another item, unless a closing bracket follows
      typeSpec 1/2 '['                     # Lookahead.opensTypeParameters
      receiver 1/2 IDENTIFIER              # Lookahead.isNameBeforeType
      typeParameters 1/2 ','               # another item, unless a closing bracket follows
      type 1/2 '.'                         # the first: a type's name takes the dot
      type 1/2 '['                         # the first: and the type arguments
      typeArguments 1/2 ','                # another item, unless a closing bracket follows
      structType 1/2 ';'                   # another item, unless a closing bracket follows
      field 1/2 IDENTIFIER                 # Lookahead.isNameBeforeType, or a comma
      interfaceType 1/2 ';'                # another item, unless a closing bracket follows
      interfaceElement 1/2 IDENTIFIER      # a method, if a parenthesis follows
      channelType 1/2 '<-'                 # the first: the arrow joins the leftmost chan
      signature 1/2 '('                    # the first: a list of results
      signature 1/3 '('                    # the first: a list of results
      signature 2/3 {'(', '[', '*', '<-'}  # the first: what can be a result is one
      parameters 1/2 IDENTIFIER            # Lookahead.hasNamedParameter
      namedParameters 1/2 ','              # another item, unless a closing bracket follows
      unnamedParameters 1/2 ','            # another item, unless a closing bracket follows
      statement 1/2 IDENTIFIER             # a label, if a colon follows
      statement 12/13 'switch'             # Lookahead.isTypeSwitch
      forStatement 1/2 18 tokens           # Lookahead.hasRange
      typeSwitch 1/2 13 tokens             # Lookahead.guardOrEnd
      typeSwitch 1/2 IDENTIFIER            # a binding, if := follows
      operand 1/2 '{'                      # the first: a literal's value, even in a header
      operand 1/2 '{'                      # the first: a function's body, even in a header
      arguments 1/2 ','                    # another item, unless a closing bracket follows
      index 1/2 ','                        # another item, unless a closing bracket follows
      literalValue 1/2 ','                 # another item, unless a closing bracket follows
      headerPrimary 1/2 '.'                # Lookahead.isTypeGuard
      headerIndex 1/2 ','                  # another item, unless a closing bracket follows
      """;

  @Test
  void everyChoiceThatOneTokenLeavesOpenIsKnown() {
    List<String> open = new ArrayList<>();
    ATN network = GoGrammar.network();
    for (DecisionState decision : network.decisionToState) {
      IntervalSet[] next = new LL1Analyzer(network).getDecisionLookahead(decision);
      for (int first = 0; first < next.length; first++) {
        for (int second = first + 1; second < next.length; second++) {
          IntervalSet both = next[first].and(next[second]);
          if (!both.isNil()) {
            String rule = GoGrammar.ruleNames().get(decision.ruleIndex);
            open.add("%s %d/%d %s".formatted(rule, first + 1, second + 1, describe(both)));
          }
        }
      }
    }
    assertEquals(KNOWN.replaceAll(" +#.*", "").strip(), String.join("\n", open));
  }

  private static String describe(IntervalSet tokens) {
    return tokens.size() > 4 ? tokens.size() + " tokens" : tokens.toString(GoGrammar.vocabulary());
  }
}
