package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import noalias.cli.Main;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code noalias measure} with the real go command. */
@Tag("conformance")
class MeasureTest {
  private static final String SOURCE =
      """
      package m

      type List struct{ Items []string }

      func (l *List) Add(item string) {
      	l.Items = append(l.Items, item)
      }

      type Tested struct{ Names []string }

      func (t *Tested) Add(item string) {
      	t.Names = append(t.Names, item)
      }
      """;

  private static final String TESTS =
      """
      package m

      import ("os"; "testing"; "time")

      var kept any

      func BenchmarkAdd(b *testing.B) {
      	if signal := os.Getenv("SIGNAL_AND_HANG"); signal != "" {
      		os.WriteFile(signal, nil, 0o600)
      		time.Sleep(time.Minute)
      	}
      	for range b.N {
      		list, tested := new(List), new(Tested)
      		for range 32 {
      			list.Add("x")
      			tested.Add("x")
      		}
      		kept, kept = list, tested
      	}
      }

      func TestSteps(t *testing.T) {
      	allocations := testing.AllocsPerRun(1, func() {
      		tested := new(Tested)
      		for range 32 {
      			tested.Add("x")
      		}
      		kept = tested
      	})
      	if allocations != 7 {
      		t.Error("it grows in other steps")
      	}
      }
      """;

  private static final List<String> FILES = List.of("go.mod", "m.go", "m_test.go");

  @TempDir Path module;

  @BeforeEach
  void write() throws IOException {
    Files.writeString(module.resolve("go.mod"), "module example.com/m\n\ngo 1.26\n");
    Files.writeString(module.resolve("m.go"), SOURCE);
    Files.writeString(module.resolve("m_test.go"), TESTS);
  }

  private static List<String> namesIn(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  private Run measure(String... flags) throws IOException {
    Run run =
        Run.of(
            module,
            Map.of(),
            Stream.concat(Stream.of("measure", "--benchtime=2000x"), Stream.of(flags))
                .toArray(String[]::new));
    assertEquals(FILES, namesIn(module));
    return run;
  }

  private void assertRefused(Run run, String message) throws IOException {
    assertEquals(2, run.status(), run::toString);
    assertTrue(run.err().contains(message), run::toString);
    assertEquals(SOURCE, Files.readString(module.resolve("m.go")));
  }

  @Test
  void anEditorsLockFileIsNoTest() throws IOException {
    Files.createSymbolicLink(module.resolve(".#m_test.go"), Path.of("nowhere"));
    Run run = Run.of(module, Map.of(), "measure", "--benchtime=2000x");
    assertEquals(1, run.status(), run::toString);
    Files.createSymbolicLink(module.resolve("gone_test.go"), Path.of("nowhere"));
    assertRefused(Run.of(module, Map.of(), "measure"), "gone_test.go: no such file or directory");
  }

  @Test
  void itReportsAsAProfileDoes() throws IOException {
    Run run = measure();
    assertEquals(1, run.status(), run::toString);
    assertEquals(2, run.out().lines().filter(line -> line.endsWith("(hot-append)")).count());
    assertTrue(run.err().contains("running the benchmarks of example.com/m (1/1)"));
  }

  @Test
  void itWritesOnlyTheFixThatPassesTheTests() throws IOException {
    Run run = measure("--fix");
    assertEquals(0, run.status(), run::toString);
    String fixed = Files.readString(module.resolve("m.go"));
    assertTrue(fixed.contains("l.Items = slices.Grow(l.Items, 32-n)"), fixed);
    assertFalse(fixed.contains("t.Names = slices"), fixed);
    assertTrue(
        run.err().contains("m.go:12 is dropped, since TestSteps of example.com/m fails"),
        run::toString);
    assertTrue(
        run.out().matches("(?s).*BenchmarkAdd\\S* \\| 206\\d \\| 18[01]\\d \\| -1\\d\\.\\d% .*"),
        run::toString);
  }

  @Test
  void whatStandsInItsWayIsNamed() throws IOException {
    assertRefused(measure("--bench=Nothing"), "no benchmark matches --bench Nothing");
    assertRefused(measure("--benchtime=long"), "--benchtime takes a time or a count");
    Path tests = module.resolve("m_test.go");
    assertRefused(measure("--", "-cover"), "drop -cover");
    Files.writeString(tests, TESTS.replace("new(List)", "new(Lost)"));
    assertRefused(measure(), "undefined: Lost");
    Files.writeString(tests, "package m\n");
    assertRefused(measure(), "the selected packages have no benchmarks");
  }

  @Test
  void anInterruptLeavesNothingBehind(@TempDir Path temporary, @TempDir Path signals)
      throws Exception {
    Path signal = signals.resolve("started");
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Djava.io.tmpdir=" + temporary,
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "measure",
            "--fix");
    builder
        .environment()
        .putAll(
            Run.environment(
                Map.of("SIGNAL_AND_HANG", signal.toString(), "TMPDIR", temporary.toString())));
    Process process = builder.directory(module.toFile()).start();
    while (process.isAlive() && !Files.exists(signal)) {
      Thread.sleep(20);
    }
    List<ProcessHandle> started = process.descendants().toList();
    assertFalse(started.isEmpty());
    // A JVM ends on SIGTERM as on SIGINT, which a background job would ignore.
    process.toHandle().destroy();
    assertEquals(143, process.waitFor());
    for (ProcessHandle each : started) {
      assertFalse(each.isAlive() && each.info().command().isPresent(), each::toString);
    }
    assertEquals(List.of(), namesIn(temporary));
    assertEquals(FILES, namesIn(module));
    assertEquals(SOURCE, Files.readString(module.resolve("m.go")));
  }
}
