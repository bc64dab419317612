package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs programs before and after {@code --fix} under a compiler that frees. */
@Tag("conformance")
class FixConformanceTest {
  private static final Path ROOT = Path.of(System.getProperty("noalias.root"));

  @TempDir Path module;
  private FixedModule tools;

  @BeforeEach
  void obtainCompiler() throws Exception {
    tools = new FixedModule(module, Run.GO_1_26);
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
    tools = new FixedModule(ROOT.resolve("testdata/bench"), Run.GO_1_26);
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
    String untidy = tools.gofmt("-l");
    int freed = freeingLines();
    for (List<String> flags : List.of(List.<String>of(), List.of("--all"))) {
      tools.noalias(flags, "--fix");
      assertEquals(output, go("run", "."));
      assertEquals(untidy, tools.gofmt("-l"));
      assertEquals("", tools.noalias(flags, "--diff"), "a second run changes nothing");
      int now = freeingLines();
      assertTrue(now > freed, freed + " lines freed, then " + now);
    }
    // These may change the output, but must still give tidy Go.
    tools.noalias(List.of("--all", "--unsafe-fixes"), "--fix");
    go("build", "-o", module.resolve("program").toString(), ".");
    assertEquals(untidy, tools.gofmt("-l"));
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

  private String go(String... arguments) throws Exception {
    return tools.go(tools.freeing, arguments);
  }
}
