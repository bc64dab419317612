package noalias.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import noalias.load.BuildContext;
import noalias.toolchain.FreeingCompiler;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs programs before and after {@code --fix} under a compiler that frees. */
@Tag("conformance")
class FixConformanceTest {
  private static final Path ROOT = Path.of(System.getProperty("noalias.root"));

  private static Map<String, String> freeing;
  private static Path goTools;

  @TempDir Path module;

  @BeforeAll
  static void obtainCompiler() {
    BuildContext context = BuildContext.detect(ROOT, Run.environment(Map.of()), List.of());
    freeing = FreeingCompiler.obtain(context, System.err::println).variables();
    goTools = context.goroot().resolve("bin");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void randomProgramsPrintTheSameAndFreeMore(long seed) throws Exception {
    RandomPrograms.write(module, seed, 400);
    fixAndCompare();
  }

  @Test
  void theFixturesPrintTheSameAndFreeMore() throws Exception {
    try (Stream<Path> files = Files.list(ROOT.resolve("testdata/fixes"))) {
      for (Path file : files.toList()) {
        Files.copy(file, module.resolve(file.getFileName()));
      }
    }
    fixAndCompare();
  }

  @Test
  void followingTheAdviceSavesAllocations() throws Exception {
    module = ROOT.resolve("testdata/bench");
    String report = go("test", "-bench=100Appends", "-benchtime=2000x", "-cpu=1");
    List<String> allocations =
        report
            .lines()
            .filter(line -> line.startsWith("Benchmark"))
            .map(line -> line.replaceAll(".*?/(\\w+).*\\s(\\d+) allocs/op", "$1 $2"))
            .toList();
    assertEquals(List.of("NamedResult 5", "Local 1", "Preallocated 1"), allocations);
  }

  private void fixAndCompare() throws Exception {
    String output = go("run", ".");
    String untidy = gofmt();
    int freed = freeingLines();
    for (List<String> flags : List.of(List.<String>of(), List.of("--all"))) {
      noalias(flags, "--fix");
      assertEquals(output, go("run", "."));
      assertEquals(untidy, gofmt());
      assertEquals("", noalias(flags, "--diff"), "a second run changes nothing");
      int now = freeingLines();
      assertTrue(now > freed, freed + " lines freed, then " + now);
    }
    // These may change the output, but must still give tidy Go.
    noalias(List.of("--all", "--unsafe-fixes"), "--fix");
    go("build", "-o", module.resolve("program").toString(), ".");
    assertEquals(untidy, gofmt());
  }

  /** On how many source lines the real compiler emits a call that frees. */
  private int freeingLines() throws Exception {
    Set<String> lines = new TreeSet<>();
    String assembly = go("build", "-gcflags=-S", "-o", module.resolve("program").toString(), ".");
    for (String line : assembly.lines().toList()) {
      if (line.contains("CALL")
          && line.contains("NoAlias")
          && line.contains(module.getFileName().toString())) {
        lines.add(line.substring(line.indexOf('('), line.indexOf(')')));
      }
    }
    return lines.size();
  }

  private String noalias(List<String> flags, String mode) {
    List<String> arguments = new ArrayList<>(List.of(mode, "--exit-zero"));
    arguments.addAll(flags);
    Run run = Run.of(module, Map.of(), arguments.toArray(String[]::new));
    assertEquals(0, run.status(), run::toString);
    return run.out();
  }

  private String gofmt() throws Exception {
    return run(new ProcessBuilder(goTools.resolve("gofmt").toString(), "-l", "."));
  }

  private String go(String... arguments) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(goTools.resolve("go").toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().putAll(Run.environment(freeing));
    return run(builder.redirectErrorStream(true));
  }

  private String run(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.directory(module.toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), () -> builder.command() + "\n" + output);
    return output;
  }
}
