package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real profile of testdata/hot-shapes, whose sizes are easy to misread. */
@Tag("conformance")
class HotShapesTest {
  private static final Path SHAPES =
      Path.of(System.getProperty("noalias.root"), "testdata/hot-shapes");

  /** A benchmark is run once before its count. */
  private static final int RUNS = 51;

  private static final Map<String, JsonNode> WORST_BY_FUNCTION = new HashMap<>();
  private static final Map<String, Long> BEFORE = new HashMap<>();
  private static final Map<String, Long> AFTER = new HashMap<>();

  @BeforeAll
  static void profileAndFix(@TempDir Path module) throws Exception {
    for (String name : List.of("go.mod", "shapes.go", "shapes_test.go")) {
      Files.copy(SHAPES.resolve(name), module.resolve(name));
    }
    String count = "-benchtime=" + (RUNS - 1) + "x";
    HotAppendTest.bytesPerIteration(module, count + " -memprofile=p -memprofilerate=1");
    BEFORE.putAll(HotAppendTest.bytesPerIteration(module, count));
    for (String line :
        Run.of(module, Map.of(), "--profile=p", HotAppendTest.ALONE, "--json")
            .out()
            .lines()
            .toList()) {
      JsonNode finding = new ObjectMapper().readTree(line);
      WORST_BY_FUNCTION.putIfAbsent(finding.get("function").asText(), finding);
    }
    Run fix = Run.of(module, Map.of(), "--profile=p", "--fix", "--unsafe-fixes");
    assertFalse(fix.err().contains("could not place"), fix::toString);
    AFTER.putAll(HotAppendTest.bytesPerIteration(module, count));
  }

  private static JsonNode finding(String function) {
    return Objects.requireNonNull(WORST_BY_FUNCTION.get(function), function);
  }

  private static void assertOutgrown(int each, String function) {
    double truth = each * RUNS;
    assertEquals(truth, finding(function).at("/profile/outgrown").asDouble(), truth / 10, function);
  }

  private static void assertLongest(int length, String function) {
    JsonNode lengths = finding(function).at("/profile/lengths");
    assertEquals(length, lengths.get(lengths.size() - 1).get("most").asInt(), function);
  }

  private static void assertSays(String function, String words) {
    String message = finding(function).get("message").asText();
    assertTrue(message.contains(words), message);
  }

  @Test
  void elementsDoNotHideArraysThatFollowAStackBuffer() {
    assertOutgrown(64 + 128 + 256 + 512 + 1152 + 2304, "Pointers");
  }

  @Test
  void oneCopyIntoEachNewStructOutgrowsNothing() {
    assertFalse(WORST_BY_FUNCTION.containsKey("Blob.Set"));
    assertFalse(WORST_BY_FUNCTION.containsKey("Copied"));
    assertOutgrown(4096, "Page.write");
  }

  @Test
  void eachCallOfALibraryHasItsOwnSlice() {
    for (String function : List.of("Keys", "Sorted")) {
      assertOutgrown(4096, function);
      assertSays(function, "collect with `slices.AppendSeq`");
      assertLongest(512, function);
    }
    assertLongest(57344, "Read");
  }

  @Test
  void aConstructorIsNotMadeTooLargeToInline() {
    assertSays("Track", "there is no fix, as it could stop a call from being inlined");
  }

  @Test
  void fixesBuildAndNoBenchmarkPaysForAnother() {
    assertEquals(BEFORE.keySet(), AFTER.keySet());
    BEFORE.forEach(
        (name, bytes) -> {
          double most = bytes * (List.of("Pointers", "Pairs").contains(name) ? 0.9 : 1.01);
          assertTrue(AFTER.getOrDefault(name, 0L) <= most, name + " " + AFTER.get(name));
        });
  }
}
