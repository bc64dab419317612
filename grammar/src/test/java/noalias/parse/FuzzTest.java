package noalias.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserInterpreter;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.junit.jupiter.api.Test;

class FuzzTest {
  private static final byte[] SEED = SampleSources.everything().getBytes(UTF_8);

  @Test
  void mutantsGiveATreeOrASyntaxError() {
    Mutator mutator = new Mutator(1);
    int accepted = 0;
    for (int i = 0; i < 2000; i++) {
      SourceText mutant = SampleSources.text(mutator.mutate(SEED));
      if (assertDoesNotThrow(() -> SampleSources.read(mutant), "mutant " + i).error() == null) {
        accepted++;
      }
    }
    assertTrue(accepted > 200 && accepted < 1800, accepted + " accepted");
  }

  @Test
  void aFileCanEndAnywhere() {
    for (int length = 0; length <= SEED.length; length++) {
      SourceText truncated = SampleSources.text(Arrays.copyOf(SEED, length));
      SourceFile whole =
          assertDoesNotThrow(() -> SampleSources.read(truncated), "length " + length);
      assertEquals(
          SampleSources.describeError(whole),
          SampleSources.describeError(GoParser.skim(truncated)));
    }
  }

  @Test
  void antlrsOwnPredictionAcceptsWhatOursDoes() {
    assertTrue(antlrAccepts(SampleSources.text(SEED)));
    assertEquals(false, antlrAccepts(SampleSources.text("package p; func f() { a b }")));
    Mutator mutator = new Mutator(2);
    for (int i = 0; i < 40; i++) {
      SourceText mutant = SampleSources.text(mutator.mutate(SEED));
      assertTrue(GoParser.parse(mutant).error() != null || antlrAccepts(mutant), "mutant " + i);
    }
  }

  private static boolean antlrAccepts(SourceText text) {
    Tokens tokens = Scanner.scan(text, 0, text.bytes().length, Scanner.Mode.EVERYTHING);
    ParserInterpreter parser =
        new ParserInterpreter(
            "GoGrammar.g4",
            GoGrammar.VOCABULARY,
            Arrays.asList(GoGrammar.ruleNames),
            GoGrammar._ATN,
            new CommonTokenStream(new TokenCursor(tokens)));
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    try {
      parser.parse(GoGrammar.RULE_sourceFile);
      return true;
    } catch (ParseCancellationException e) {
      return false;
    }
  }
}
