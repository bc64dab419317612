package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fixes programs from their own profiles, and compares what they print before and after. */
@Tag("conformance")
class ReuseTest {
  private static final Path CASES = Path.of(System.getProperty("noalias.root"), "testdata/reuse");
  private static final int FUNCTIONS = 150;

  @Test
  void theMarkedLinesAreFixedAndNoOthers(@TempDir Path module) throws Exception {
    try (Stream<Path> files = Files.list(CASES)) {
      for (Path file : files.toList()) {
        Files.copy(file, module.resolve(file.getFileName()));
      }
    }
    Files.writeString(module.resolve("large.txt"), "a line\n".repeat(9000));
    assertEquals(ReusedProgram.marked(module), ReusedProgram.fix(module));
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
    for (String name : List.of("go.mod", "main.go")) {
      Files.copy(CASES.resolve(name), module.resolve(name));
    }
    Run.program(module, Map.of(), "gofmt", "-w", "random.go");
    int fixed = ReusedProgram.fix(module).size();
    assertTrue(fixed > FUNCTIONS / 4 && fixed < FUNCTIONS * 3 / 4, fixed + " were fixed");
  }
}
