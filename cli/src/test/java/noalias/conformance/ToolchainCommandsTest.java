package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import noalias.load.BuildContext;
import noalias.toolchain.FreeingCompiler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands verify and doctor themselves, on the real go command. */
@Tag("conformance")
class ToolchainCommandsTest {
  private static final String LOOP = "var s []int; for i := range n { s = append(s, i) }; return s";
  private static final String FREED = "func F(n int) []int { " + LOOP + " }\n";

  @TempDir private Path directory;

  @Test
  void doctorSeesThroughTheExperimentOnAStockCompiler() {
    Run run = Run.of(directory, Map.of("GOEXPERIMENT", "runtimefreegc"), "doctor");
    assertEquals(1, run.status(), run::toString);
    assertTrue(run.out().contains("on a stock compiler it does nothing"), run::toString);
    assertTrue(run.out().contains("noalias go test -bench"), run::toString);
  }

  @Test
  void doctorAcceptsACompilerThatFrees() throws IOException {
    Run run = Run.of(directory, freeingVariables(), "doctor");
    assertEquals(0, run.status(), run::toString);
    assertTrue(run.out().contains("1 for 100 appends (5 if nothing is freed)"), run::toString);
    assertTrue(run.out().contains("go clean -cache"), run::toString);
  }

  @Test
  void doctorBlamesTheRaceDetector() throws IOException {
    Map<String, String> variables = freeingVariables();
    variables.merge("GOFLAGS", " -race", String::concat);
    variables.put("CGO_ENABLED", "1");
    Run run = Run.of(directory, variables, "doctor");
    assertEquals(1, run.status(), run::toString);
    assertTrue(run.out().contains("GOFLAGS has -race"), run::toString);
  }

  @Test
  void verifyFindsAnswersThatAreNotReportedAtTheSite() throws IOException {
    write("go.mod", "module example.com/a.b\ngo 1.26\n");
    write("far/x.go", "package far\n" + " ".repeat(300) + FREED);
    write("line/x.go", "package line\n//line grammar.y:100\n" + FREED);
    write("cgo/x.go", "package cgo\nimport \"C\"\n" + FREED);
    write("tested/x_test.go", "package tested\n" + FREED);
    write("tagged/x.go", "//go:build extra\n\npackage tagged\n" + FREED);
    write(
        "literal/x.go",
        "package p\nfunc F(n int) []int {\nreturn func() []int { " + LOOP + " }()}");
    write(
        "generic/x.go", "package p\n" + FREED.replace("F(", "F[T any](") + "var _ = F[string](1)");
    List<Path> before = tree();

    Run run =
        Run.of(
            directory,
            Map.of("CGO_ENABLED", "1", "GOFLAGS", "-race -mod=mod"),
            "verify",
            "--all",
            "--tests",
            "--tags=extra");
    assertEquals(0, run.status(), run::toString);
    assertEquals(7, run.figure("appends", 0), run::toString);
    assertEquals(before, tree());
  }

  @Test
  void verifyReportsWhatDoesNotCompileAndComparesTheRest() throws IOException {
    write("module/go.mod", "module m\ngo 1.26\n");
    write("module/bad/x.go", "package bad\nvar x int = \"\"\n" + FREED);
    write("module/good/x.go", "package good\n" + FREED);
    write("loose files/x.go", "package loose\n" + FREED);

    Run run = Run.of(directory, Map.of(), "verify");
    assertEquals(2, run.status(), run::toString);
    assertTrue(run.err().contains("m/bad does not compile: bad/x.go:2:13"), run::toString);
    assertEquals(2, run.figure("appends", 0), run::toString);
    assertEquals(1, run.figure("appends", 3), run::toString);
  }

  @ParameterizedTest
  @CsvSource({"linux, riscv64", "wasip1, wasm", "linux, arm64", "linux, 386"})
  void verifyReadsTheCallOnOtherArchitectures(String system, String architecture)
      throws IOException {
    write("go.mod", "module m\ngo 1.26\n");
    write("x.go", "package m\n" + FREED);
    Run run = Run.of(directory, Map.of("GOOS", system, "GOARCH", architecture), "verify");
    assertEquals(0, run.status(), run::toString);
    assertEquals(1, run.figure("appends", 0), run::toString);
    assertEquals(1, run.figure("emit a call that frees", 0), run::toString);
  }

  @Test
  void verifyFailsIfTheCompilerPrintsNothing() throws IOException {
    write("go.mod", "module m\ngo 1.26\n");
    write("x.go", "package m\n" + FREED.replace("F(", "F[T any]("));
    Run run = Run.of(directory, Map.of(), "verify");
    assertEquals(2, run.status(), run::toString);
    assertTrue(run.err().contains("nothing was verified"), run::toString);
  }

  private Map<String, String> freeingVariables() throws IOException {
    BuildContext context = BuildContext.detect(directory, Run.environment(Map.of()), List.of());
    return new HashMap<>(FreeingCompiler.obtain(context, System.err::println).variables());
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    Files.writeString(directory.resolve(name), text);
  }

  private List<Path> tree() throws IOException {
    try (Stream<Path> paths = Files.walk(directory)) {
      return paths.sorted().toList();
    }
  }
}
