package noalias.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadersFuzzTest {
  static final String GO_MOD =
      """
      module "example.com/m" // a comment
      go 1.16
      toolchain go1.26.1
      require (
      \tx.io/a v1.0.0 // indirect
      \tx.io/b v0.0.0-20200101000000-abcdef123456
      )
      replace x.io/b => ./b
      replace x.io/c v1.0.0 => x.io/a v1.0.0
      exclude x.io/a v0.9.0
      retract [v0.1.0, v0.2.0]
      ignore ./gen
      """;

  private record Formula(String text, boolean value) {}

  @Test
  void noGoModKeepsAFileFromBeingChecked(@TempDir Path directory) {
    FakeMachine machine = new FakeMachine(directory);
    machine.environment.put("GOTOOLCHAIN", "auto");
    machine.packages(".", "b");
    machine.cachedModule("x.io/a", "v1.0.0", "require x.io/c v1.0.0");
    Random random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      String mutant = Mutations.of(GO_MOD, random);
      machine.write("go.mod", mutant);
      Loader loader = machine.loader();
      Selection selection = loader.select(List.of("."), false);
      assertEquals(1, selection.files().size(), mutant);
      assertTrue(selection.errors().stream().allMatch(error -> error.startsWith("go.mod")), mutant);
      GoPackage imported = loader.resolve(selection.files().get(0).goPackage(), "x.io/c");
      assertTrue(imported != null || !loader.notices().isEmpty(), mutant);
    }
  }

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
      assertEquals(unix.constraintHolds, windows.constraintHolds, mutant);
      assertEquals(unix.error == null, windows.error == null, mutant);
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
