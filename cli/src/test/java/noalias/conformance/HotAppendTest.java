package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import noalias.query.ArraySizes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is read from real profiles of testdata/hot, and what its fixes really save. */
@Tag("conformance")
class HotAppendTest {
  private static final Path HOT = Path.of(System.getProperty("noalias.root"), "testdata/hot");

  /**
   * The bytes of the last array in each iteration. All else that its appends allocate is outgrown.
   */
  private static final Map<String, Integer> LAST_ARRAYS =
      Map.of("Known", 32768, "Most", 10240, "Long", 106496, "Join", 3072, "Encode", 5376);

  /** A rule with a better fix takes the place of hot-append's finding. */
  static final String ALONE = "--disable=known-size,hot-reuse";

  @TempDir Path module;

  @BeforeEach
  void copyFixture() throws IOException {
    try (Stream<Path> files = Files.list(HOT)) {
      for (Path file : files.toList()) {
        Files.copy(file, module.resolve(file.getFileName()));
      }
    }
  }

  private static String go(Path module, String command) throws Exception {
    return Run.program(module, Map.of(), ("go " + command).split(" ", -1));
  }

  /** By the last part of each benchmark's name. */
  static Map<String, Long> bytesPerIteration(Path module, String flags) throws Exception {
    Map<String, Long> bytes = new HashMap<>();
    Pattern.compile("Benchmark(?:\\w+/)?(\\w+).* (\\d+) B/op")
        .matcher(go(module, "test -vet=off -bench=. -benchmem " + flags))
        .results()
        .forEach(row -> bytes.put(row.group(1), Long.parseLong(row.group(2))));
    return bytes;
  }

  @ParameterizedTest
  @CsvSource({"1, 50", "4096, 500"})
  void outgrownBytesAreWithinATenth(int rate, int iterations) throws Exception {
    Map<String, Long> allocated =
        bytesPerIteration(
            module,
            "-memprofile=new.pprof -memprofilerate=" + rate + " -benchtime=" + iterations + "x");
    Map<String, Long> outgrown = new HashMap<>();
    for (String line :
        Run.of(module, Map.of(), "--profile=new.pprof", ALONE, "--json").out().lines().toList()) {
      JsonNode finding = new ObjectMapper().readTree(line);
      String function = finding.get("function").asText().replace("separate", "Encode");
      outgrown.merge(function, finding.at("/profile/outgrown").asLong(), Long::sum);
    }
    LAST_ARRAYS.forEach(
        (name, last) -> {
          // A benchmark is run once before its count.
          double truth = (allocated.get(name) - last) * (iterations + 1.0);
          assertEquals(truth, (double) outgrown.get(name), truth / 10, name);
        });
    assertFalse(outgrown.containsKey("Clone") || outgrown.containsKey("Once"));
  }

  @Test
  void everyFixSavesAndNoneCosts() throws Exception {
    Map<String, Long> before = bytesPerIteration(module, "-benchtime=1000x");
    Run run =
        Run.of(
            module,
            Map.of(),
            "--profile=hot.pprof",
            ALONE,
            "--min-share=0.005",
            "--fix",
            "--unsafe-fixes");
    assertFalse(run.err().contains("could not place"), run::toString);
    for (String name : List.of("locals.go", "fields.go")) {
      assertEquals(
          Files.readString(HOT.resolve(name + ".golden")), Files.readString(module.resolve(name)));
    }
    assertEquals("", Run.program(module, Map.of(), "gofmt", "-l", "."));
    bytesPerIteration(module, "-benchtime=1000x")
        .forEach(
            (name, bytes) -> {
              boolean fixed = name.matches("Known|Most|Steps|Nodes|Long|Guessed|Batch|Log|Tape");
              assertTrue(bytes <= before.get(name) * (fixed ? 0.9 : 1.05), name + " " + bytes);
            });
  }

  @Test
  void aCpuProfileIsRefused() throws Exception {
    go(module, "test -vet=off -cpuprofile=cpu.pprof");
    Run run = Run.of(module, Map.of(), "--profile=cpu.pprof");
    assertEquals(2, run.status());
    assertTrue(run.err().contains("it is a CPU profile"), run::toString);
  }

  @Test
  void arraysGrowAsTheRuntimeGrowsThem() throws Exception {
    Files.writeString(
        module.resolve("grow_test.go"),
        """
        package hot

        import ("fmt"; "testing"; "unsafe")

        func grow[T any](pointers bool) {
        	for _, step := range []int{1, 3, 700} {
        		s := new([]T)
        		for kept = s; len(*s) < 20000; {
        			old := cap(*s)
        			if *s = append(*s, make([]T, step)...); cap(*s) > old {
        				fmt.Println("grown", unsafe.Sizeof(*new(T)), pointers, old, len(*s), cap(*s))
        			}
        		}
        	}
        }

        func TestGrow(*testing.T) {
        	grow[byte](false); grow[[3]int32](false); grow[[13]int](false)
        	grow[*int](true); grow[string](true); grow[[5]*int](true); grow[[70]*int](true)
        }
        """);
    List<String> steps =
        go(module, "test -vet=off -v -run=Grow")
            .lines()
            .filter(line -> line.startsWith("grown"))
            .toList();
    assertTrue(steps.size() > 300);
    for (String step : steps) {
      String[] words = step.split(" ", -1);
      ArraySizes arrays = new ArraySizes(Long.parseLong(words[1]), Boolean.parseBoolean(words[2]));
      assertEquals(
          Long.parseLong(words[5]),
          arrays.grow(Long.parseLong(words[3]), Long.parseLong(words[4])),
          step);
    }
  }
}
