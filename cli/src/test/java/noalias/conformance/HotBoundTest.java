package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fixes random functions from a real profile, and runs them at lengths that it does not have. */
@Tag("conformance")
class HotBoundTest {
  private static final int FUNCTIONS = 48;
  private static final List<String> ELEMENTS =
      List.of("byte", "uint16", "int", "*int", "string", "[3]int32", "[3]*int", "[13]int");

  /** Each makes a slice of n elements of type E, and # makes its names its own. */
  private static final List<String> SHAPES =
      List.of(
          "var s []E\nfor len(s) < n {\ns = append(s, v)\n}\nkept# = s\nreturn len(s)",
          "s := []E{}\nfor len(s) < n {\ns = append(s, v)\n}\nkept# = s\nreturn len(s)",
          "var s []E\nfor len(s) < n {\ns = append(s, v)\n}\nreturn len(s)",
          "b := &box#{}\nfor len(b.s#) < n {\nb.add(v)\n}\nreturn len(b.s#)",
          "b := &box#{s#: make([]E, 0, 2)}\nfor len(b.s#) < n {\nb.add(v)\n}\nreturn len(b.s#)",
          "var s []E\np := [3]E{}\nfor len(s) < n {\ns = append(s, p[:]...)\n}\nkept# = s\nreturn len(s)",
          "var s []E\nfor len(s) < n {\ns = append(s, v)\nif len(s)%4 == 0 {\ns = append(s, v)\n}\n}\nkept# = s\nreturn len(s)",
          "return filter#(input[:L], n)");

  private static final String HEAD =
      """
      package m

      type subject struct { f func(int) int; length int }

      var all []subject
      var input [9000]int

      """;

  private static final String FUNCTION =
      """
      var kept# []E

      type box# struct{ s# []E }

      //go:noinline
      func (b *box#) add(v E) {
      b.s# = append(b.s#, v)
      }

      //go:noinline
      func filter#(in []int, n int) int {
      var v E
      var s []E
      for i := range in {
      if i < n {
      s = append(s, v)
      }
      }
      kept# = s
      return len(s)
      }

      //go:noinline
      func f#(n int) int {
      var v E
      _ = v
      BODY
      }

      func init() { all = append(all, subject{f#, L}) }

      """;

  /** The first length is the profiled one. Eight runs fill the blocks of the smallest objects. */
  private static final String TESTS =
      """
      package m

      import ("fmt"; "runtime"; "runtime/debug"; "testing")

      func TestCosts(*testing.T) {
      	debug.SetGCPercent(-1)
      	var before, after runtime.MemStats
      	for i, each := range all {
      		lengths := []int{each.length, 0, 1, 2, 3, 4, each.length / 8, each.length/8 + 9}
      		for n := 4; n <= 2048; n *= 2 {
      			lengths = append(lengths, n+1, n*6/5)
      		}
      		runtime.GC()
      		for j, n := range lengths {
      			runtime.ReadMemStats(&before)
      			result := 0
      			for run := 0; run < 8; run++ {
      				result = each.f(n)
      			}
      			runtime.ReadMemStats(&after)
      			fmt.Println("cost", j == 0, i, n, result, (after.TotalAlloc-before.TotalAlloc)/8)
      		}
      	}
      }

      func TestProfiled(*testing.T) {
      	for _, each := range all {
      		for run := 0; run < 20+runtime.MemProfileRate/32; run++ {
      			each.f(each.length)
      		}
      	}
      }
      """;

  @TempDir Path module;

  private static String source(Random random) {
    StringBuilder source = new StringBuilder(HEAD);
    for (int i = 0; i < FUNCTIONS; i++) {
      source.append(
          FUNCTION
              .replace("BODY", SHAPES.get(i % SHAPES.size()))
              .replace("#", Integer.toString(i))
              .replace("L", Integer.toString((int) Math.exp(1.2 + 7.8 * random.nextDouble())))
              .replace("E", ELEMENTS.get(random.nextInt(ELEMENTS.size()))));
    }
    return source.toString();
  }

  private List<String> costs() throws Exception {
    String out =
        Run.program(
            module, Map.of("GOMAXPROCS", "1"), "go", "test", "-vet=off", "-v", "-run=Costs");
    return out.lines().filter(line -> line.startsWith("cost ")).toList();
  }

  @ParameterizedTest
  @CsvSource({"1, 1.26, 1", "2, 1.20, 1", "3, 1.26, 16384"})
  void noLengthTakesOverThreeTimesItsBytesAndTheProfiledOneNoMore(
      int seed, String language, int rate) throws Exception {
    Files.writeString(module.resolve("go.mod"), "module m\n\ngo " + language + "\n");
    Files.writeString(
        module.resolve("m.go"), source(new Random(Integer.getInteger("noalias.seed", 0) + seed)));
    Files.writeString(module.resolve("m_test.go"), TESTS);
    Run.program(module, Map.of(), "gofmt", "-w", ".");
    Run.program(
        module,
        Map.of(),
        "go",
        "test",
        "-vet=off",
        "-run=Profiled",
        "-memprofile=p",
        "-memprofilerate=" + rate);
    List<String> before = costs();
    Run run = Run.of(module, Map.of(), "--profile=p", "--min-share=0", "--fix", "--unsafe-fixes");
    assertEquals("", Run.program(module, Map.of(), "gofmt", "-l", "."));
    List<String> after = costs();
    int saved = 0;
    for (int i = 0; i < before.size(); i++) {
      int cut = before.get(i).lastIndexOf(' ') + 1;
      assertEquals(before.get(i).substring(0, cut), after.get(i).substring(0, cut));
      long today = Long.parseLong(before.get(i).substring(cut));
      long fixed = Long.parseLong(after.get(i).substring(cut));
      boolean profiled = before.get(i).contains("true");
      assertTrue(fixed <= (profiled ? today : 3 * today + 64), before.get(i) + " became " + fixed);
      saved += profiled && fixed < today ? 1 : 0;
    }
    assertTrue(saved >= FUNCTIONS / 4, saved + " functions save\n" + run);
  }
}
