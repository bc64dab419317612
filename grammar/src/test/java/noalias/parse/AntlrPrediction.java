package noalias.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import noalias.source.SourceText;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserInterpreter;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.atn.ATNConfigSet;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** The same grammar under ANTLR's own prediction, as the judge of {@link Predictor}. */
final class AntlrPrediction {
  private record Entered(int rule, int offset) {}

  /** One for all files, since it keeps the automata that it has built. */
  private final Interpreter parser = new Interpreter();

  /** Both must enter the same rules at the same places, in a file that ours accepts. */
  void assertAgreesOn(SourceText text) {
    for (ParserRuleContext item : parse(text).getRuleContexts(ParserRuleContext.class)) {
      if (item.getRuleIndex() != GoGrammar.RULE_importDeclaration) {
        List<Entered> theirs = new ArrayList<>();
        flatten(item, theirs);
        int start = item.getStart().getStartIndex();
        Tokens tokens =
            Scanner.scan(text, start, item.getStop().getStopIndex() + 1, Scanner.Mode.EVERYTHING);
        assertEquals(
            theirs,
            flatten(LeanParser.derive(tokens, item.getRuleIndex())),
            () -> text.path() + ":" + text.line(start));
        tokens.release();
      }
    }
  }

  private ParserRuleContext parse(SourceText text) {
    byte[] bytes = text.bytes();
    Tokens tokens =
        Scanner.scan(text, SourceText.startOf(bytes), bytes.length, Scanner.Mode.EVERYTHING);
    parser.setInputStream(new CommonTokenStream(new TokenCursor(tokens)));
    try {
      return parser.parse(GoGrammar.RULE_sourceFile);
    } catch (ParseCancellationException refused) {
      throw new AssertionError("ANTLR's prediction refuses " + text.path(), refused);
    }
  }

  private static void flatten(ParserRuleContext rule, List<Entered> entered) {
    entered.add(new Entered(rule.getRuleIndex(), rule.getStart().getStartIndex()));
    rule.getRuleContexts(ParserRuleContext.class).forEach(inner -> flatten(inner, entered));
  }

  private static List<Entered> flatten(Derivation derivation) {
    List<Entered> entered = new ArrayList<>();
    while (derivation.kind() != Tokens.END) {
      if (derivation.atRule()) {
        entered.add(new Entered(derivation.rule(), derivation.start()));
        derivation.enter();
      } else {
        derivation.take();
      }
    }
    return entered;
  }

  /**
   * The grammar derives {@code type T [n * m]int} in two ways, and the specification picks one in
   * prose. Only where ANTLR finds both valid is that left to {@link Lookahead}.
   */
  private static final class Interpreter extends ParserInterpreter {
    private boolean ambiguous;

    Interpreter() {
      super(
          "GoGrammar.g4", GoGrammar.vocabulary(), GoGrammar.ruleNames(), GoGrammar.network(), null);
      setErrorHandler(new BailErrorStrategy());
      removeErrorListeners();
      addErrorListener(
          new BaseErrorListener() {
            @Override
            public void reportAmbiguity(
                Parser parser,
                DFA dfa,
                int from,
                int to,
                boolean exact,
                BitSet alts,
                ATNConfigSet all) {
              ambiguous = true;
            }
          });
    }

    @Override
    protected int visitDecisionState(DecisionState state) {
      ambiguous = false;
      int alternative = super.visitDecisionState(state);
      if (ambiguous && state.ruleIndex == GoGrammar.RULE_typeSpec) {
        Lookahead lookahead = new Lookahead(((TokenCursor) _input.getTokenSource()).tokens);
        return lookahead.confirms(GoGrammar.RULE_typeParameters, _input.index()) ? 1 : 2;
      }
      return alternative;
    }
  }
}
