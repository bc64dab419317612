package noalias.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import noalias.load.BuildContext;
import noalias.toolchain.FreeingCompiler;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code stats --profile} says that freeing would save, against what it really saves. */
@Tag("conformance")
class CensusInBytesTest {
  /** Of all allocated bytes. */
  private static final double TOLERANCE = 0.01;

  @TempDir static Path module;

  /** No compiler frees pointers yet, so the profiled source is the one that has them. */
  @BeforeAll
  static void build() throws Exception {
    BuildContext context = BuildContext.detect(module, Run.environment(Map.of()), List.of());
    String go = context.goroot().resolve("bin/go").toString();
    Files.writeString(module.resolve("go.mod"), "module example.com/census\n\ngo 1.26\n");
    try (InputStream in = CensusInBytesTest.class.getResourceAsStream("census.go.txt")) {
      String source = new String(in.readAllBytes(), UTF_8);
      Files.writeString(module.resolve("main.go"), source);
      Map<String, String> freeing =
          FreeingCompiler.obtain(context, System.err::println).variables();
      Run.program(module, freeing, go, "build", "-o", "freeing");
      Files.writeString(module.resolve("main.go"), source.replace("= uintptr", "= *int"));
      Run.program(module, Map.of(), go, "build", "-o", "stock");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "local, 0.5",
    "large, 0.24",
    "copies, 0.4",
    "early, 0",
    "shapes, 0.4",
    "field, 0",
    "library, 0.35"
  })
  void tellsWhatTheFreeingCompilerSaves(String workload, double roughShare) throws Exception {
    double stock = allocated("stock", workload);
    double saved = stock - allocated("freeing", workload);
    JsonNode census = census(workload);
    assertEquals(roughShare, saved / stock, 0.1, "the workload has changed");
    assertEquals(saved, census.get("saved").doubleValue(), stock * TOLERANCE);
    assertEquals(stock, census.get("total").doubleValue(), stock * TOLERANCE);
    assertEquals(0, census.get("unknown").longValue());
  }

  @Test
  void liftingThePointerGateSavesWhatAPointerFreeTwinSaves() throws Exception {
    double stock = allocated("stock", "gated");
    double saved = stock - allocated("freeing", "gated");
    JsonNode census = census("gated");
    assertEquals(0, census.get("saved").longValue());
    assertEquals(
        saved, census.at("/saved-if/pointer-gate-lifted").doubleValue(), stock * TOLERANCE);
    assertEquals(census.get("outgrown"), census.at("/causes/pointer-elements/alone"));
    String text = noalias("gated", "stats");
    assertTrue(
        text.matches("(?s).*nothing today, and 4\\d% with the pointer gate lifted.\n"), text);
  }

  private static double allocated(String program, String workload) throws Exception {
    String path = module.resolve(program).toString();
    String profile = program + "-" + workload + ".pprof";
    return Double.parseDouble(Run.program(module, Map.of(), path, workload, profile).strip());
  }

  private static JsonNode census(String workload) throws Exception {
    return new ObjectMapper().readTree(noalias(workload, "stats", "--json")).get("profile");
  }

  private static String noalias(String workload, String... words) {
    String[] arguments = Arrays.copyOf(words, words.length + 1);
    arguments[words.length] = "--profile=stock-" + workload + ".pprof";
    Run run = Run.of(module, Map.of(), arguments);
    assertTrue(run.status() < 2, run::toString);
    return run.out();
  }
}
