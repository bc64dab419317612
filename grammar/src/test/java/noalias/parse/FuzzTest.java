package noalias.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;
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
  void antlrsOwnPredictionChoosesAsOursDoes() {
    AntlrPrediction antlr = new AntlrPrediction();
    antlr.assertAgreesOn(SampleSources.text(SEED));
    Mutator mutator = new Mutator(2);
    for (int i = 0; i < 200; i++) {
      SourceText mutant = SampleSources.text(mutator.mutate(SEED));
      if (GoParser.parse(mutant).error() == null) {
        antlr.assertAgreesOn(mutant);
      }
    }
  }
}
