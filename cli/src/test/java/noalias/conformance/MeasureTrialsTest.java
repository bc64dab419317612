package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code measure --fix} runs for one plain fix, among tests and benchmarks that misbehave. */
@Tag("conformance")
class MeasureTrialsTest {
  private static final String SOURCE =
      """
      package p

      var Names []string

      func Fill(n int) {
      	var names []string
      	for range n {
      		names = append(names, "x")
      	}
      	Names = names
      }
      """;

  private static final String IS_FIXED = "testing.AllocsPerRun(1, func() { p.Fill(500) }) < 3";

  @TempDir Path module;
  private final Map<String, String> variables = new HashMap<>();

  @BeforeEach
  void writeModule() throws IOException {
    write("go.mod", "module m\n\ngo 1.26\n");
    write("p/p.go", SOURCE);
    writeTests("p/p_test.go", "func BenchmarkFill(b *testing.B) { for range b.N { p.Fill(500) } }");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(module.resolve(name).getParent());
    Files.writeString(module.resolve(name), text);
  }

  private void writeTests(String name, String functions) throws IOException {
    write(
        name,
        "package p_test\nimport (\"m/p\"; \"os\"; \"testing\"; \"time\")\n"
            + "var _, _, _ = p.Fill, os.Exit, time.Now\n"
            + functions);
  }

  private Run fix(String... more) {
    Stream<String> words = Stream.of("measure", "--fix", "--benchtime=50x", "./...");
    return Run.of(module, variables, Stream.concat(words, Stream.of(more)).toArray(String[]::new));
  }

  private void assertDropped(Run run, String reason) throws IOException {
    assertTrue(run.err().contains("is dropped, since " + reason), run::toString);
    assertEquals(SOURCE, Files.readString(module.resolve("p/p.go")));
  }

  private void assertKept(Run run, int status) throws IOException {
    assertNotEquals(SOURCE, Files.readString(module.resolve("p/p.go")), run::toString);
    assertEquals(status, run.status(), run::toString);
  }

  @Test
  void testsThatAlreadyFailNeitherBlockAFixNorHideWhatItBreaks() throws IOException {
    writeTests(
        "e2e/e2e_test.go",
        """
        func TestCrash(t *testing.T) { panic("no database") }
        func TestCases(t *testing.T) {
        	t.Run("old", func(t *testing.T) { t.Error("always") })
        	t.Run("new", func(t *testing.T) { if !testing.Short() && %s { t.Error("too few") } })
        }
        """
            .formatted(IS_FIXED));
    write(".noalias.toml", "exclude = ['e2e']\n");
    assertDropped(fix(), "TestCases/new of m/e2e fails: e2e_test.go:7: too few");
    Run run = fix("--", "-short");
    assertKept(run, 0);
    assertTrue(
        run.err().contains("without the fixes, TestCrash of m/e2e fails: panic: no database"));
    assertTrue(run.out().contains("The tests that passed before also pass"), run::toString);
  }

  @Test
  void nothingIsWrittenIfTheTestsNeverStart() throws IOException {
    Run run = fix("--", "-shrot");
    assertEquals(2, run.status(), run::toString);
    assertTrue(run.err().contains("flag provided but not defined: -shrot"), run::toString);
    assertEquals(SOURCE, Files.readString(module.resolve("p/p.go")));
    writeTests("p/a_test.go", "func TestFine(t *testing.T) {}");
    writeTests("e2e/e2e_test.go", "func TestMain(m *testing.M) { os.Exit(1) }");
    assertKept(fix(), 0);
  }

  @Test
  void aMissingModuleIsNamed() throws IOException {
    Files.delete(module.resolve("go.mod"));
    Run run = fix();
    assertTrue(run.err().contains("go.mod file not found"), run::toString);
  }

  @Test
  void aBenchmarkThatHangsOrPanicsIsNamedAndLeftOut() throws IOException {
    writeTests(
        "p/a_test.go",
        """
        func BenchmarkQuery(b *testing.B) { panic("no table") }
        func BenchmarkWait(b *testing.B) { b.Run("ever", func(*testing.B) { time.Sleep(time.Hour) }) }
        """);
    Run run = fix("--timeout=3s");
    assertKept(run, 2);
    assertTrue(run.err().contains("BenchmarkQuery of m/p fails: panic: no table"), run::toString);
    assertTrue(
        run.err().contains("BenchmarkWait/ever of m/p fails: it was stopped after 3 s"),
        run::toString);
  }

  @Test
  void aFixThatCostsTimeIsDropped() throws IOException {
    writeTests(
        "p/p_test.go",
        """
        func BenchmarkFill(b *testing.B) {
        	slow := %s
        	b.ResetTimer()
        	for range b.N { if p.Fill(500); slow { time.Sleep(2 * time.Millisecond) } }
        }
        """
            .formatted(IS_FIXED));
    assertDropped(fix("--benchtime=5x"), "BenchmarkFill takes ");
  }

  @Test
  void ofSeveralSizesTheOneThatSavesMostIsKept() throws IOException {
    write(
        "p/p.go",
        """
        package p

        type list struct{ names []string }

        var last *list

        func Fill(n int) {
        	last = &list{names: make([]string, 0, 256)}
        	for i := 0; len(last.names) < n; i++ {
        		last.names = append(last.names, "x")
        	}
        }
        """);
    String source = Files.readString(module.resolve("p/p.go"));
    // The rule offers a sixteenth and a quarter of the capacity.
    for (int length : List.of(1, 30)) {
      write("p/p.go", source);
      writeTests(
          "p/p_test.go",
          "func BenchmarkFill(b *testing.B) { for range b.N { p.Fill(%d) } }".formatted(length));
      Run run = fix("--benchtime=500x");
      String fixed = Files.readString(module.resolve("p/p.go"));
      Matcher size = Pattern.compile("make\\(\\[]string, 0, (\\d+)\\)").matcher(fixed);
      assertTrue(size.find(), fixed);
      assertEquals(length == 1 ? "16" : "64", size.group(1), run + fixed);
    }
  }

  @Test
  void whatAFixCannotAffectRunsOnlyForTheProfile() throws IOException {
    write(
        "other/other_test.go",
        """
        package other
        import ("os"; "testing")
        func init() { os.CreateTemp(".", "ran") }
        func BenchmarkIdle(b *testing.B) {}
        """);
    assertKept(fix(), 0);
    try (Stream<Path> files = Files.list(module.resolve("other"))) {
      assertEquals(2, files.count());
    }
    writeTests("p/a_test.go", "func TestRan(t *testing.T) { os.Create(\"../tested\") }");
    assertTrue(fix().err().contains("there is no fix to try"));
    assertFalse(Files.exists(module.resolve("tested")));
  }

  @Test
  void theTestsSeeWhatGoTestShowsThem(@TempDir Path temporary) throws Exception {
    variables.putAll(Map.of("GOTMPDIR", temporary.toString(), "GOTOOLCHAIN", "path"));
    writeTests(
        "p/a_test.go",
        """
        func TestMain(m *testing.M) {
        	seen, _ := os.Create("../environment")
        	for _, each := range os.Environ() { seen.WriteString(each + "\\n") }
        	os.WriteFile("../binary", []byte(os.Args[0]), 0o600)
        	m.Run()
        }
        """);
    Run.program(module, variables, "go", "test", "./p");
    List<String> usual = environmentSeen();
    assertKept(fix(), 0);
    assertEquals(usual, environmentSeen());
    assertTrue(Path.of(Files.readString(module.resolve("binary"))).startsWith(temporary));
    try (Stream<Path> left = Files.list(temporary)) {
      assertEquals(0, left.count());
    }
  }

  private List<String> environmentSeen() throws IOException {
    return Files.readAllLines(module.resolve("environment")).stream().sorted().toList();
  }

  @Test
  void goflagsCannotHideTheBenchmarksOrTheFix() throws IOException {
    variables.put("GOFLAGS", "-json -coverprofile=c.out '-ldflags=-s -w' -count=3");
    assertKept(fix(), 0);
  }
}
