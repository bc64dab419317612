package org.antlr.v4.codegen;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.codegen.model.Parser;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.stringtemplate.v4.Interpreter;
import org.stringtemplate.v4.ST;
import org.stringtemplate.v4.misc.ObjectModelAdaptor;

/**
 * Gives the templates {@code parser.decisions}, so that a run need not load ANTLR's network to know
 * how each alternative begins.
 */
public final class Decisions extends ObjectModelAdaptor<Parser> {
  /** A choice within a rule. */
  public static final class Decision {
    public final int rule;
    public final List<Alternative> alternatives = new ArrayList<>();

    private Decision(ATN network, DecisionState state) {
      rule = state.ruleIndex;
      for (Transition transition : state.getTransitions()) {
        alternatives.add(new Alternative(network, transition.target));
      }
    }
  }

  /** One way to go. */
  public static final class Alternative {
    /** The kinds that can come first, with epsilon if the rule can end here. */
    public final List<Integer> tokens;

    /** The rule that it begins with, or -1. */
    public final int rule;

    private Alternative(ATN network, ATNState start) {
      tokens = network.nextTokens(start).toList();
      rule = leadingRule(start);
    }
  }

  @Override
  public synchronized Object getProperty(
      Interpreter interpreter, ST template, Parser parser, Object property, String name) {
    if (!name.equals("decisions")) {
      return super.getProperty(interpreter, template, parser, property, name);
    }
    ATN network = parser.factory.getGrammar().getATN();
    return network.decisionToState.stream().map(state -> new Decision(network, state)).toList();
  }

  private static int leadingRule(ATNState state) {
    while (state.getNumberOfTransitions() == 1 && state.transition(0).isEpsilon()) {
      if (state.transition(0) instanceof RuleTransition call) {
        return call.ruleIndex;
      }
      state = state.transition(0).target;
    }
    return -1;
  }
}
