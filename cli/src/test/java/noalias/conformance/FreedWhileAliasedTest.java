package noalias.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The warning is given for exactly the cases that a compiler that frees really breaks. */
@Tag("conformance")
class FreedWhileAliasedTest {
  private static final Path CASES =
      Path.of(System.getProperty("noalias.root"), "testdata/aliasing");

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void warnsOfTheCasesThatPrintSomethingElse(String toolchain, @TempDir Path programs)
      throws Exception {
    FixedModule module = new FixedModule(CASES, toolchain);
    Path stock = programs.resolve("stock");
    Path freeing = programs.resolve("freeing");
    module.go(module.stock, "build", "-buildvcs=false", "-o", stock.toString(), ".");
    module.go(module.freeing, "build", "-buildvcs=false", "-o", freeing.toString(), ".");

    Set<String> broken = new TreeSet<>();
    for (String line : Files.readAllLines(CASES.resolve("cases.go"))) {
      if (line.startsWith("func ")) {
        String name = line.substring("func ".length(), line.indexOf('('));
        if (!output(stock, name).equals(output(freeing, name))) {
          broken.add(name);
        }
      }
    }
    Set<String> warned = new TreeSet<>();
    for (String line : Run.of(CASES, module.stock, "--json").out().lines().toList()) {
      JsonNode finding = new ObjectMapper().readTree(line);
      if (finding.get("rule").asText().equals("freed-while-aliased")) {
        warned.add(finding.get("function").asText());
      }
    }
    assertEquals(broken, warned);
    assertTrue(broken.size() > 20, broken::toString);
  }

  /** Each case has a process of its own, since it may corrupt the heap. */
  private static String output(Path program, String name) throws Exception {
    Process process =
        new ProcessBuilder(program.toString(), name).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8) + process.waitFor();
  }
}
