package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import noalias.cache.Cache;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** After any edit, a run with the cache says what a run without it says. */
class CacheEditsTest extends ProjectTest {
  /**
   * Each line is a declaration, with its other forms after a bar. Most of them decide a finding, or
   * the safety of a fix, in another file.
   */
  private static final Map<String, String> FILES =
      new TreeMap<>(
          Map.of(
              "lib/lib.go",
              """
              package lib
              type Item struct{ a, b int } | type Item struct{ a, b *int }
              const Count = 64 | const Count = 04
              func Keep(n int) bool { return n > 1 } | //go:noinline\\nfunc Keep(n int) bool { return n > 1 } | func Keep(n int) bool { defer Idle(); return n > 1 }
              func Take(s []int) int { return len(s) } | func Take(s []int) int { return cap(s) } | func Take(s []int) int { if s == nil { return 1 }; return 0 }
              func Idle() {} | func Idle() { println() } |
              """,
              "lib/box.go",
              """
              package lib | //go:build extra\\n\\npackage lib
              type Box struct{ Items []int }
              func (b *Box) Len() int { return len(b.Items) } | func (b *Box) Len() int { b.Items = nil; return 9 } |
              type Sink interface{ Put(s []*int) }
              type Other struct{} | type Other = Box
              func (o Other) Size() int { return 1 } |
              """,
              "lib/more.go",
              """
              package lib | package lib; import _ "example.com/gone"
              func Evens(in []int) []int { var s []int; for _, v := range in { s = append(s, 2*v) }; return s }
              func odds(in []int) (s []int) { for _, v := range in { if Keep(v) { s = append(s, v) } }; return }
              func Pick[T any](in chan T) (s []T) { for v := range in { s = append(s, v) }; return }
              """,
              "lib/shadow.go",
              """
              package lib
              | func append(s []int, n int) []int { return s } | var len = 1 | func unused() {}
              | func Odds() int { return cap(odds(nil)) } | var Kept = odds
              """,
              "app/app.go",
              """
              package app; import "example.com/m/lib"
              func Items(in chan lib.Item) (s []lib.Item) { for v := range in { s = append(s, v) }; return }
              func Fixed() []*int { var s []*int; for range lib.Count { s = append(s, nil) }; return s } |
              func Kept(in chan int) []int { var s []int; for v := range in { if lib.Keep(v) { s = append(s, v) } }; return s }
              func Given(in []int) int { var s []int; for _, v := range in { lib.Idle(); s = append(s, v) }; return lib.Take(s) }
              func Boxed(b *lib.Box) []*int { var s []*int; for i := 0; i < b.Len(); i++ { s = append(s, nil) }; return s }
              func Sunk(k lib.Sink, in []int) {\\ndefer lib.Idle()\\ns := []*int{}\\nfor range in { s = append(s, nil) }\\nk.Put(s)\\n}
              func Sized(b lib.Box, c chan int) []int { var s []int; for range c { s = append(s, b.Size()) }; return s } |
              """,
              "app/use.go",
              """
              package app; import "example.com/m/lib"
              var _ = lib.Count | var _ = lib.Pick[int] | var _ = lib.Pick[string]
              func Use() bool { return false } | func Use() bool { return lib.Evens(nil) == nil } | func Use() bool { return cap(lib.Evens(nil)) > 1 }
              | func Broken( { | func Fine() {} | func Fine() { _ = 1 } | func Fine() { _ = 2 }
              """,
              "app/use_test.go",
              """
              package app; import "example.com/m/lib"
              var _ = lib.Count | func spare() int { return cap(lib.Evens(nil)) } | func isNil() bool { return lib.Evens(nil) == nil }
              """,
              "app/use_windows.go",
              """
              package app; import "example.com/m/lib"
              var _ = lib.Count | func room() int { return cap(lib.Evens(nil)) }
              type W int
              | func (W) Put(s []*int) {} | func (W) Put(s []*int) { _ = cap(s) } | func (W) Put(s []*int) { _ = append(s, nil) }
              """));

  private static final int STEPS = 150;

  private final Map<String, List<String>> chosen = new HashMap<>();

  /** With a clock that is ahead, every file looks old enough for its stamp to be believed. */
  @ParameterizedTest
  @CsvSource({"1, 0", "2, 0", "3, 60000", "4, 60000"})
  void randomEditsLeaveNothingStale(int seed, long ahead) throws IOException {
    Random random = new Random(seed);
    project.cache =
        new Cache(
            project.root.resolveSibling("cache"), 1, () -> System.currentTimeMillis() + ahead);
    for (String name : FILES.keySet()) {
      chosen.put(
          name, new ArrayList<>(FILES.get(name).lines().map(line -> forms(line)[0]).toList()));
      save(name);
    }
    Set<Project.Result> results = new HashSet<>();
    for (int step = 0; step < STEPS; step++) {
      Project.Result fresh = project.run("--json", "--no-cache");
      assertEquals(fresh, project.run("--json"), "step " + step);
      assertEquals(fresh, project.run("--json"), "step " + step + " again");
      results.add(fresh);
      project.awaitNextFileTime();
      edit(random);
    }
    assertTrue(results.size() > 20, "too few edits changed the report: " + results.size());
  }

  private void edit(Random random) throws IOException {
    String name = List.copyOf(FILES.keySet()).get(random.nextInt(FILES.size()));
    Path file = project.root.resolve(name);
    List<String> lines = chosen.get(name);
    switch (random.nextInt(30)) {
      case 0 -> Files.deleteIfExists(file);
      case 1 -> {
        if (Files.exists(file)) {
          Files.move(
              file,
              file.resolveSibling(pick(random, "_off.go", "moved.go")),
              StandardCopyOption.REPLACE_EXISTING);
        }
      }
      case 2 -> Files.deleteIfExists(file.resolveSibling("moved.go"));
      case 3 ->
          project.write(
              "go.mod",
              pick(random, "module example.com/m\ngo 1.26\n", "module example.com/m\ngo 1.20\n"));
      case 4 -> project.environment.put("GOFLAGS", pick(random, "", "-tags=extra"));
      case 5 ->
          project.write(
              pick(random, "", "lib/") + ".noalias.toml",
              pick(
                  random,
                  "",
                  "",
                  "all = true",
                  "tests = true",
                  "tags = ['extra']",
                  "quiet = true"));
      case 6 -> Files.deleteIfExists(file.resolveSibling(".noalias.toml"));
      case 7, 8, 9, 10 -> {
        int line = 1 + random.nextInt(lines.size() - 1);
        lines.set(line, pick(random, "// words\n", "//noalias:ignore\n") + lines.get(line));
        save(name);
      }
      default -> {
        int line = random.nextInt(lines.size());
        String[] forms = forms(FILES.get(name).lines().toList().get(line));
        // Most runs should have every file and every import.
        lines.set(line, line == 0 && random.nextInt(3) > 0 ? forms[0] : pick(random, forms));
        save(name);
      }
    }
  }

  /** It keeps the file's date, as some tools do. */
  private void save(String name) throws IOException {
    project.write(name, String.join("\n", chosen.get(name)) + "\n");
    Files.setLastModifiedTime(project.root.resolve(name), FileTime.fromMillis(0));
  }

  private static String[] forms(String line) {
    return line.replace("\\n", "\n").split(" ?\\| ?", -1);
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
