package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The causes of a miss are all there is, and each of them is enough: the compiler is the judge. */
@Tag("conformance")
class CausesTest {
  private static final int FUNCTIONS = 250;
  private static final Set<String> OF_THE_APPEND =
      Set.of("named-result", "not-local", "not-self-append", "pointer-elements", "spread");

  private record Variant(String name, List<String> lines, boolean frees) {}

  @TempDir private Path directory;

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void removingAllFreesAndLeavingOneDoesNot(String toolchain) throws Exception {
    Files.writeString(directory.resolve("go.mod"), "module p\n\ngo 1.26\n");
    FixedModule module = new FixedModule(directory, toolchain);
    for (int seed = 1; seed <= Integer.getInteger("noalias.seeds", 2); seed++) {
      List<Variant> variants = variants(new Dice(Dice.seeded(seed)), module);
      write(variants.stream().flatMap(variant -> variant.lines().stream()).toList());
      Map<String, Boolean> frees = calls(module.go(module.freeing, "build", "-gcflags=-S", "."));
      assertTrue(variants.size() > 3 * FUNCTIONS, "only " + variants.size() + " variants");
      for (Variant variant : variants) {
        String context = "seed " + seed + "\n" + String.join("\n", variant.lines());
        assertEquals(variant.frees(), frees.get(variant.name()), context);
      }
    }
  }

  private List<Variant> variants(Dice dice, FixedModule module) throws Exception {
    List<BlockedLoop> loops = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < FUNCTIONS; i++) {
      loops.add(new BlockedLoop(dice));
      lines.addAll(loops.get(i).write("F" + i, Set.of()));
    }
    write(lines);
    int length = lines.size() / FUNCTIONS;
    int first = (int) BlockedLoop.PRELUDE.lines().count() + 1;
    List<Variant> variants = new ArrayList<>();
    for (String line : Run.of(directory, module.stock, "sites", "--json").out().split("\n", 0)) {
      JsonNode site = new ObjectMapper().readTree(line);
      if (site.get("kind").asText().equals("append")) {
        Set<String> causes = new TreeSet<>();
        for (JsonNode cause : site.get("causes")) {
          String id = cause.get("id").asText();
          int within = (cause.get("line").asInt() - first) % length;
          causes.add(OF_THE_APPEND.contains(id) ? id : Integer.toString(within));
        }
        addVariants(loops.get((site.get("line").asInt() - first) / length), causes, variants);
      }
    }
    return variants;
  }

  private static void addVariants(BlockedLoop loop, Set<String> causes, List<Variant> variants) {
    String name = "V" + variants.size();
    variants.add(new Variant(name, loop.write(name, causes), true));
    for (String kept : causes) {
      Set<String> others = new TreeSet<>(causes);
      others.remove(kept);
      name = "V" + variants.size();
      variants.add(new Variant(name, loop.write(name, others), false));
    }
  }

  private void write(List<String> lines) throws Exception {
    Files.writeString(directory.resolve("p.go"), BlockedLoop.PRELUDE + String.join("\n", lines));
  }

  /** For each function that can grow a slice, whether it frees. */
  private static Map<String, Boolean> calls(String assembly) {
    Map<String, Boolean> frees = new HashMap<>();
    String function = "";
    for (String line : assembly.lines().toList()) {
      if (line.contains("\tTEXT\tp.")) {
        function = line.substring(line.indexOf("\tp.") + 3, line.indexOf("(SB)"));
      } else if (line.contains("\truntime.growslice")) {
        frees.merge(function, line.contains("NoAlias"), Boolean::logicalOr);
      }
    }
    return frees;
  }
}
