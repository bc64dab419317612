package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures random functions that fill a map, before and after {@code --all --fix}. */
@Tag("conformance")
class MapHintsTest {
  private static final int FUNCTIONS = 120;

  private static final List<String> STARTS =
      List.of(
          "out := map[int]int{}",
          "out := make(map[int]int)",
          "var out = table{}",
          "out := map[int]int{}\ntrace++",
          "out := map[int]int{}\nout[0] = 1",
          "out := map[int]int{}\nin = in[:len(in)/2]",
          "out := map[int]int{}\nif n > 20 {\nreturn out\n}");

  private static final List<String> LOOPS =
      List.of(
          "for k := range set {\n%s\n}",
          "for k := range in {\n%s\n}",
          "for _, k := range in {\n%s\n}",
          "for k := range n {\n%s\n}",
          "for k := 2; k < len(in); k += 2 {\n%s\n}",
          "for k := range n {\nfor range 2 {\n%s\n}\n}",
          "if n%%2 == 0 {\nfor k := range set {\n%s\n}\n}",
          "maps.Copy(out, set)\nk := 0\n%s");

  private static final List<String> BODIES =
      List.of(
          "out[k] = n",
          "out[k] = n",
          "out[k] += n",
          "out[k] = opaque(k)",
          "out[k] = n\nout[k] = 1",
          "out[k%4] = n",
          "k &^= 1\nout[k] = n",
          "if k < 3 {\nout[k] = n\n}",
          "out[k] = n\ndelete(out, k)",
          "out[k] = n\nempty(out)",
          "out[k] = n\nif len(out) == 3 {\nbreak\n}");

  /** Sizes around those at which a map grows. Past 896 its growth depends on the hashes. */
  private static final String MAIN =
      """
      package main

      import (
      "fmt"
      "maps"
      "runtime"
      )

      var _ = maps.Copy[table, table]

      type table map[int]int

      var trace int
      var kept map[int]int

      //go:noinline
      func opaque(k int) int { return k }

      //go:noinline
      func empty(m map[int]int) { clear(m) }

      func main() {
      // Reading the statistics stops every thread, which is slow on a busy machine.
      runtime.GOMAXPROCS(1)
      for _, n := range []int{0, 1, 8, 9, 14, 15, 28, 29, 100, 448, 449, 896} {
      in, set := make([]int, n), map[int]int{}
      for i := range in {
      in[i], set[i] = i % 5, i
      }
      for i, f := range subjects {
      objects, bytes := ^uint64(0), ^uint64(0)
      for range 3 {
      var before, after runtime.MemStats
      runtime.ReadMemStats(&before)
      f(n, in, set)
      runtime.ReadMemStats(&after)
      objects = min(objects, after.Mallocs-before.Mallocs)
      bytes = min(bytes, after.TotalAlloc-before.TotalAlloc)
      }
      fmt.Println(i/2, n, objects, bytes)
      }
      }
      }
      """;

  @TempDir Path directory;

  @Test
  void aSafeHintNeverAllocatesMore() throws Exception {
    Files.writeString(directory.resolve("go.mod"), "module m\n\ngo 1.26\n");
    Files.writeString(directory.resolve("main.go"), MAIN + functions(new Dice(new Random(1))));
    FixedModule module = new FixedModule(directory, Run.GO_1_26);
    module.gofmt("-w");
    List<String> before = module.go(module.stock, "run", ".").lines().toList();
    module.noalias(List.of("--all"), "--fix");
    List<String> after = module.go(module.stock, "run", ".").lines().toList();

    assertEquals(before.size(), after.size());
    String[] functions = Files.readString(directory.resolve("main.go")).split("(?=\nfunc F)", -1);
    Set<String> cheaper = new HashSet<>();
    for (int i = 0; i < before.size(); i++) {
      String[] was = before.get(i).split(" ", -1);
      String[] is = after.get(i).split(" ", -1);
      long objects = Long.parseLong(is[2]) - Long.parseLong(was[2]);
      long bytes = Long.parseLong(is[3]) - Long.parseLong(was[3]);
      String fixed = functions[Integer.parseInt(was[0]) + 1];
      assertTrue(objects <= 0 && bytes <= 0, before.get(i) + ", then " + after.get(i) + fixed);
      if (objects < 0) {
        cheaper.add(was[0]);
      }
    }
    assertTrue(cheaper.size() > FUNCTIONS / 10, "only " + cheaper.size() + " got cheaper");
    assertEquals("", module.gofmt("-d"));
  }

  /** Each has a caller that keeps its map, and one that only reads it. */
  private static String functions(Dice dice) {
    String parameters = "(n int, in []int, set map[int]int)";
    StringBuilder functions = new StringBuilder();
    StringBuilder subjects = new StringBuilder("var subjects = []func" + parameters + "{\n");
    for (int i = 0; i < FUNCTIONS; i++) {
      String loop = dice.pick(LOOPS);
      String body = dice.pick(loop.startsWith("maps") ? BODIES.subList(0, 4) : BODIES);
      functions.append(
          "\nfunc F%d%s map[int]int {\n%s\n%s\n%sreturn out\n}\n"
              .formatted(
                  i,
                  parameters,
                  dice.pick(STARTS),
                  loop.formatted(body),
                  "trace += n\n".repeat(dice.chance(50) ? i % 20 : 0)));
      subjects.append("func%s { kept = F%d(n, in, set) },\n".formatted(parameters, i));
      subjects.append("func%s { trace += len(F%d(n, in, set)) },\n".formatted(parameters, i));
    }
    return functions + "\n" + subjects + "}\n";
  }
}
