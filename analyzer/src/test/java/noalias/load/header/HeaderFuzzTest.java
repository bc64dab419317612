package noalias.load.header;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.text.ParseException;
import java.util.Random;
import noalias.load.Mutations;
import org.junit.jupiter.api.Test;

class HeaderFuzzTest {
  private record Formula(String text, boolean value) {}

  @Test
  void aDamagedHeaderIsReadAlikeWithEitherLineEnd() {
    String header =
        "// +build yes,!no\n\n//go:build !(no || go1.22) && yes\n\npackage p\nimport \"C\"\n";
    Random random = new Random(2);
    for (int i = 0; i < 20_000; i++) {
      String mutant = Mutations.of(header, random);
      FileHeader unix = new FileHeader(mutant.getBytes(UTF_8), "yes"::equals);
      FileHeader windows =
          new FileHeader(mutant.replace("\n", "\r\n").getBytes(UTF_8), "yes"::equals);
      assertEquals(unix.constraintHolds(), windows.constraintHolds(), mutant);
      assertEquals(unix.error() == null, windows.error() == null, mutant);
      assertEquals(unix.importsC(), windows.importsC(), mutant);
    }
  }

  @Test
  void aRandomFormulaHasItsValue() throws ParseException {
    Random random = new Random(3);
    for (int i = 0; i < 5000; i++) {
      Formula formula = formula(random, 5);
      assertEquals(
          formula.value, Constraint.evaluate(formula.text, "yes"::equals).holds(), formula.text);
    }
  }

  private static Formula formula(Random random, int depth) {
    int kind = depth == 0 ? 0 : random.nextInt(4);
    if (kind == 0) {
      boolean value = random.nextBoolean();
      return new Formula(value ? "yes" : "no", value);
    }
    Formula a = formula(random, depth - 1);
    Formula b = formula(random, depth - 1);
    return switch (kind) {
      case 1 -> new Formula("!(" + a.text + ")", !a.value);
      case 2 -> new Formula("(" + a.text + ")&&(" + b.text + ")", a.value && b.value);
      default -> new Formula(a.text + " || " + b.text, a.value || b.value);
    };
  }
}
