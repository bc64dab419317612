package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fixes programs from their own profiles, and compares what they print before and after. */
@Tag("conformance")
class ReuseTest {
  private static final Path CASES = Path.of(System.getProperty("noalias.root"), "testdata/reuse");
  private static final int FUNCTIONS = 150;

  @ParameterizedTest
  @CsvSource({"reuse, 1.26", "reuse-go1.20, 1.20"})
  void theMarkedLinesAreFixedAndNoOthers(String directory, String go, @TempDir Path module)
      throws Exception {
    copy(CASES.resolveSibling(directory), module);
    Files.writeString(module.resolve("go.mod"), "module example.com/reuse\n\ngo " + go + "\n");
    copyHarness(module);
    Files.writeString(module.resolve("large.txt"), "a line\n".repeat(9000));
    assertEquals(ReusedProgram.marked(module), ReusedProgram.fix(module));
  }

  @Test
  void allRulesTogetherOfferOneFixForALineAndChangeNoOutput(@TempDir Path module) throws Exception {
    copy(CASES, module);
    Files.writeString(module.resolve("large.txt"), "a line\n".repeat(9000));
    List<String> fixed = ReusedProgram.fix(module, "--min-share=0");
    assertTrue(fixed.stream().anyMatch(each -> each.endsWith("hot-append")), fixed::toString);
    assertEquals(
        fixed.stream().distinct().count(),
        fixed.stream().map(each -> each.split(" ", -1)[0]).distinct().count(),
        fixed::toString);
  }

  @Test
  void aFixMustSaveEnoughForItsLines(@TempDir Path module) throws Exception {
    copy(CASES.resolveSibling("reuse-savings"), module);
    copyHarness(module);
    assertEquals(ReusedProgram.marked(module), ReusedProgram.fix(module, "--min-share=0.1"));
  }

  /** The module has no test, so only the proof stands between a benchmark and a wrong fix. */
  @Test
  void measureShrinksTheMarkedMakesAndTriesNoOthers(@TempDir Path module) throws Exception {
    copy(CASES.resolveSibling("oversized"), module);
    copyHarness(module);
    List<String> marked = ReusedProgram.marked(module);
    String before = Run.program(module, Map.of(), "go", "run", ".", "heap.pprof");
    Run report = Run.of(module, Map.of(), "--profile=heap.pprof", "--format=text");
    assertEquals(1, report.out().lines().filter(line -> line.contains("warning")).count());
    assertTrue(report.out().contains("nothing appends to it"), report::toString);

    Run measure = Run.of(module, Map.of(), "measure", "--fix", "--benchtime=3x");
    List<String> tried =
        Pattern.compile("at (\\S+) is (\\w+)")
            .matcher(measure.err())
            .results()
            .map(each -> each.group(1) + (each.group(2).equals("kept") ? " oversized-make" : ""))
            .sorted()
            .toList();
    assertEquals(marked, tried, measure::toString);
    assertEquals(before, Run.program(module, Map.of(), "go", "run", "."));
    assertEquals("", Run.program(module, Map.of(), "gofmt", "-d", "."));
  }

  @Test
  void randomBuffersThatAreSometimesKeptPrintTheSame(@TempDir Path module) throws Exception {
    long seed = Long.getLong("noalias.seed", 1);
    StringBuilder source = new StringBuilder(RandomBuffer.PRELUDE);
    for (int i = 0; i < FUNCTIONS; i++) {
      Dice dice = new Dice(Dice.seeded(seed * FUNCTIONS + i));
      source.append('\n').append(new RandomBuffer(dice).declarations("random" + i));
    }
    Files.writeString(module.resolve("random.go"), source);
    copyHarness(module);
    Run.program(module, Map.of(), "gofmt", "-w", "random.go");
    int fixed = ReusedProgram.fix(module).size();
    assertTrue(fixed > FUNCTIONS / 4 && fixed < FUNCTIONS * 3 / 4, fixed + " were fixed");
  }

  private static void copy(Path directory, Path module) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, module.resolve(directory.relativize(file)));
      }
    }
  }

  private static void copyHarness(Path module) throws IOException {
    for (String name : List.of("go.mod", "main.go")) {
      if (Files.notExists(module.resolve(name))) {
        Files.copy(CASES.resolve(name), module.resolve(name));
      }
    }
  }
}
