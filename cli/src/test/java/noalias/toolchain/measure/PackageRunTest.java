package noalias.toolchain.measure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import noalias.command.CommandException;
import org.junit.jupiter.api.Test;

class PackageRunTest {
  private static final String FIGURES =
      "      20\t     12.5 ns/op\t  3.00 MB/s\t     640 B/op\t       2 allocs/op\n";
  private static final BenchmarkResult RESULT = new BenchmarkResult(20, 12.5, 640, 2);

  private final PackageRun run = new PackageRun("m");

  private void event(String action, String test, String output) {
    run.accept(new TestEvent(action, "m", test, output));
  }

  @Test
  void nothingThatABenchmarkPrintsChangesItsResult() {
    List<String> noise =
        List.of(
            ".",
            "\n",
            "7",
            "Benchmark",
            "BenchmarkOther-2\t",
            "BenchmarkB/1 \t",
            "=== RUN   X\n",
            "1\t1 B/op\t1 allocs/op\n");
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      String name = "BenchmarkB/" + i;
      event("run", name, "");
      random.ints(6, 0, noise.size()).forEach(k -> event("output", name, noise.get(k)));
      event("output", name, name + "-2   \t");
      event("output", name, FIGURES);
      event("output", "", "1\t1 B/op\t1 allocs/op\n");
      assertEquals(RESULT, run.results().get(new Benchmark("m", name, 1)));
    }
    assertEquals(300, run.results().size());
  }

  @Test
  void twoBenchmarksOfOneNameStayApart() {
    for (int i = 0; i < 2; i++) {
      event("run", "BenchmarkB", "");
      event("output", "BenchmarkB", "BenchmarkB\t" + FIGURES);
    }
    assertEquals(
        Map.of(
            new Benchmark("m", "BenchmarkB", 1),
            RESULT,
            new Benchmark("m", "BenchmarkB", 2),
            RESULT),
        run.results());
  }

  @Test
  void aBenchmarkMayHideItsTime() {
    assertEquals(
        new BenchmarkResult(5, 0, 8, 1),
        BenchmarkResult.parse(
            "BenchmarkB/10-2\t       5\t 3.000 rows/op\t       8 B/op\t       1 allocs/op"));
  }

  @Test
  void aCrashIsLaidToWhatWasRunning() {
    event("run", "TestPaused", "");
    event("pause", "TestPaused", "");
    event("run", "TestB", "");
    event("output", "TestB", "..panic: no table\n");
    event("fail", "", "");
    assertEquals(List.of("TestB"), run.failures());
    assertEquals("TestB of m fails: panic: no table", run.describeFirst("tests"));
  }

  @Test
  void aLineThatIsNoEventIsOutputOfTheBuild() {
    assertEquals(
        new TestEvent(TestEvent.BUILD_OUTPUT, "", "", "{go: no"), TestEvent.parse("{go: no"));
  }

  @Test
  void aPatternMatchesOneNameAndKeepsTheUsersOwn() {
    assertEquals("^BenchmarkB$/^a_\\(b\\|c\\)\\#01$", GoTest.exactly("BenchmarkB/a_(b|c)#01"));
    MeasureOptions options =
        MeasureOptions.of(".", "1x", null, List.of("-skip", "Slow", "-args", "-c"));
    assertEquals(
        List.of("-skip", "Slow", "-skip=Slow|^TestA$", "-args", "-c"),
        options.testFlagsWith(GoTest.skipping(List.of("TestA/x"), options.skippedTests())));
  }

  @Test
  void theTimeoutFollowsTheBenchtime() {
    assertEquals(
        Duration.ofMinutes(16), MeasureOptions.of(".", "1m30s", null, List.of()).timeout());
    assertNull(MeasureOptions.of(".", "1x", "0", List.of()).timeout());
    assertThrows(CommandException.class, () -> MeasureOptions.of(".", "1x", "1.2.3s", List.of()));
    assertThrows(
        CommandException.class,
        () -> MeasureOptions.of(".", "1x", null, List.of("-coverprofile=c")));
  }
}
