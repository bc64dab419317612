package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A safe fix must not cost a caller in another package. */
class ImportingCallersTest extends ProjectTest {
  private static final String DOUBLED =
      """

      func %s(in []int) []int {
      \tif len(in) == 0 {
      \t\treturn nil
      \t}
      \tvar out []int
      \tfor _, v := range in {
      \t\tout = append(out, 2*v)
      \t}
      \treturn out
      }
      """;

  private static final String CALLER =
      "package b\n\nimport \"example.com/m/a\"\n\nvar Kept []int\n\nfunc Use(in []int) { %s }\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Kept = a.Doubled(in)                 | true
          Kept = append(a.Doubled(in), 1)      | false
          Kept = append(a.Relayed(in), 1)      | false
          Kept = append(a.Other(in), 1); _ = a.Doubled | true
          """)
  void aCallerMayNeedTheSpareCapacity(String body, boolean fixed) throws IOException {
    String functions =
        "\n//go:noinline"
            + DOUBLED.formatted("Doubled")
            + "\nfunc Relayed(in []int) []int { return Doubled(in) }\n"
            + "\nfunc Other(in []int) []int { return in }\n";
    assertEquals(fixed, afterFixing(functions, body).contains("make("));
  }

  /** The fix adds 4 to the caller's cost, which is 74, 79 and 84 here. */
  @ParameterizedTest
  @CsvSource({"8, true", "9, false", "10, true"})
  void aCallerMustStayInlinable(int statements, boolean fixed) throws IOException {
    String body = "in[0]++; ".repeat(statements) + "Kept = nil; Kept = a.Doubled(in)";
    assertEquals(fixed, afterFixing(DOUBLED.formatted("Doubled"), body).contains("make("));
  }

  /** After one fix, the file is analysed again in a copy of its package, which nothing imports. */
  @Test
  void theCallerStillCountsAfterAnotherFixInTheFile() throws IOException {
    String functions =
        "\n//go:noinline"
            + DOUBLED.formatted("Free")
            + "\n//go:noinline"
            + DOUBLED.formatted("Doubled");
    String[] halves =
        afterFixing(functions, "Kept = append(a.Doubled(in), 1)").split("Doubled", -1);
    assertContains(halves[0], "make(");
    assertFalse(halves[1].contains("make("), halves[1]);
  }

  @Test
  void theSearchSaysNothingOfImportsThatNoVerdictNeeds() {
    project
        .write("a/a.go", "package a\n" + DOUBLED.formatted("Doubled"))
        .write("b/b.go", "package b\n\nimport _ \"example.com/m/gone\"\n");
    String said = project.run().err();
    assertContains(said, "1 fixable with --fix");
    assertFalse(said.contains("gone"), said);
  }

  private String afterFixing(String functions, String body) throws IOException {
    project.write("a/a.go", "package a\n" + functions).write("b/b.go", CALLER.formatted(body));
    project.run("--fix");
    return project.read("a/a.go");
  }
}
