package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import noalias.cache.Cache;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The cache takes a file of GOROOT to be fixed. These tests rewrite one, which takes the finding
 * away, and so see whether a file was checked again.
 */
class CacheTest extends ProjectTest {
  private static final String OTHER = "package p\nfunc Used() {}\nfunc Idle() { println(%d) }\n";
  private static final List<String> EARLIER = List.of("a.go:4 named-result");

  private Path directory;

  @BeforeEach
  void writeModule() {
    directory = project.root.resolveSibling("cache");
    project.cache = new Cache(directory, 1, System::currentTimeMillis);
    project.write("../goroot/src/elem/elem.go", "package elem\ntype T int\n");
    project.write("b.go", OTHER.formatted(0));
    project.write(
        "a.go",
        """
        package p; import "elem"
        func F(in chan elem.T) (s []elem.T) {
        \tUsed()
        \tfor v := range in { s = append(s, v) }
        \treturn
        }
        """);
    project.write(".noalias.toml", "quiet = true");
  }

  private void runAndChangeGoroot(String... arguments) {
    assertEquals(1, project.run(arguments).status());
    project.write("../goroot/src/elem/elem.go", "package elem\ntype T *int\n");
  }

  private List<Path> entries() throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.toList();
    }
  }

  @Test
  void anUntouchedModuleIsNotCheckedAgain() {
    runAndChangeGoroot();
    project.write("notes.txt", "no build reads this").write("b.go", OTHER.formatted(0));
    project.environment.put("UNREAD", "1");
    assertEquals(EARLIER, project.run().findings());
    assertEquals(List.of(), project.run("--no-cache").findings());
  }

  @Test
  void anEditThatNoOtherFileSawIsCheckedAlone() {
    runAndChangeGoroot();
    project.write("b.go", "// Moved down.\n" + OTHER.formatted(1) + "func Added() {}\n");
    assertEquals(EARLIER, project.run().findings());
    project.write("b.go", OTHER.formatted(1).replace("Used() {}", "Used() { println() }"));
    assertEquals(List.of(), project.run().findings());
  }

  @Test
  void whatOnlyItsOwnCheckReadIsCheckedAlone() {
    String own =
        """
        package p
        func (Other) Used(in chan int) { var s []*int; for range in { s = append(s, nil) }; println(len(s) + %d) }
        type Other int
        func Used() {}
        """;
    project.write("b.go", own.formatted(0));
    runAndChangeGoroot();
    project.write("b.go", "// Moved down.\n" + own.formatted(1));
    assertEquals(EARLIER, project.run().findings());
  }

  @Test
  void aMethodThatAnInterfaceMayCallIsSeenByItsNameAlone() {
    String sink =
        """
        package p
        type Sink interface{ Put([]*int) }
        func send(k Sink, in []int) {
        \tdefer println()
        \ts := []*int{}
        \tfor range in { s = append(s, nil) }
        \tk.Put(s)
        }
        """;
    project.write("c.go", sink).write("d_plan9.go", "package p\ntype W int\n");
    project.write("b.go", OTHER.formatted(0) + "func tell(k Sink) { k.Put(nil) }\n");
    runAndChangeGoroot();
    project.write("b.go", OTHER.formatted(0) + "func tell(k Sink) { k.Put(nil); k.Put(nil) }\n");
    assertEquals(List.of("a.go:4 named-result", "c.go:6 preallocate"), project.run().findings());
    project.write("d_plan9.go", "package p\ntype W int\nfunc (W) Put(s []*int) { _ = cap(s) }\n");
    assertEquals(List.of(), project.run().findings());
  }

  @Test
  void aLineThatAnotherFileCitesMayNotMove() {
    project.write(".noalias.toml", "");
    project.write(
        "a.go",
        "package p\nfunc all(in []int) []*int {\nvar s []*int\nfor range in { s = append(s, nil) }\ndefer println()\nreturn s\n}\n");
    String room = "package p\nfunc room() int { return cap(all(nil)) }\n";
    project.write("b.go", room);
    assertTrue(project.run("--json").out().contains("b.go:2"));
    project.write("b.go", "\n" + room);
    assertTrue(project.run("--json").out().contains("b.go:3"));
  }

  @Test
  void aCallerThatStopsCallingMakesTheFixSafe() {
    project.write(
        "a.go",
        "package p\nfunc all(in []int) []*int {\nvar s []*int\nfor range in { s = append(s, nil) }\nprintln()\ndefer println()\nreturn s\n}\n");
    project.write("b.go", "package p\nfunc room() int { return cap(all(nil)) }\n");
    String before = project.run("--json").out();
    project.write("b.go", "package p\nfunc room() int { return 0 }\n");
    assertNotEquals(before, project.run("--json", "--no-cache").out());
    assertEquals(project.run("--json", "--no-cache"), project.run("--json"));
  }

  @Test
  void anotherBuildOfNoaliasStartsAnew() {
    runAndChangeGoroot();
    project.cache = new Cache(directory, 2, System::currentTimeMillis);
    assertEquals(List.of(), project.run().findings());
  }

  @Test
  void aNewFileInGorootIsSeen() {
    runAndChangeGoroot();
    project.write("../goroot/src/elem/new.go", "package elem\n");
    assertEquals(List.of(), project.run().findings());
  }

  @Test
  void anOutputFileIsWrittenEveryTime() throws IOException {
    runAndChangeGoroot("--output", "report.txt");
    String report = project.read("report.txt");
    Files.delete(project.root.resolve("report.txt"));
    project.run("--output", "report.txt");
    assertEquals(report, project.read("report.txt"));
  }

  @Test
  void aTerminalIsNotGivenWhatAPipeWas() {
    Project.Result piped = project.run();
    project.terminal = true;
    assertNotEquals(piped, project.run());
    assertEquals(project.run("--no-cache"), project.run());
  }

  @ParameterizedTest
  @ValueSource(strings = {"--no-cache", "--no-cache=true", "--fix", "--diff", "a.go", "stats"})
  void theseRunsKeepNothing(String argument) {
    project.run(argument);
    assertFalse(Files.exists(directory));
  }

  @Test
  void theConfigurationCanSwitchItOff() throws IOException {
    runAndChangeGoroot();
    byte[] entry = Files.readAllBytes(entries().get(0));
    project.write(".noalias.toml", "quiet = true\nno-cache = true");
    assertEquals(List.of(), project.run().findings());
    assertEquals(1, entries().size());
    assertTrue(Arrays.equals(entry, Files.readAllBytes(entries().get(0))));
  }

  @Test
  void aDamagedEntryIsReplaced() throws IOException {
    Project.Result fresh = project.run();
    Path entry = entries().get(0);
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      byte[] bytes = Files.readAllBytes(entry);
      bytes[random.nextInt(bytes.length)] ^= 1;
      Files.write(entry, round % 2 == 0 ? bytes : Arrays.copyOf(bytes, round / 2));
      assertEquals(fresh, project.run());
    }
  }

  @Test
  void aCacheThatCannotBeWrittenChangesNothing() {
    project.write("../cache", "a file is in the way");
    assertEquals(project.run("--no-cache"), project.run());
  }

  @Test
  void runsAtTheSameTimeAgree() {
    Project.Result fresh = project.run("--no-cache");
    assertEquals(
        List.of(fresh),
        IntStream.range(0, 24).parallel().mapToObj(i -> project.run()).distinct().toList());
  }

  @Test
  void theOldestEntriesMakeRoom() throws IOException {
    for (int i = 0; i < 300; i++) {
      project.write("../cache/" + i + ".entry", "");
      Files.setLastModifiedTime(directory.resolve(i + ".entry"), FileTime.fromMillis(i * 2000L));
    }
    runAndChangeGoroot();
    assertEquals(200, entries().size());
    assertFalse(Files.exists(directory.resolve("100.entry")));
    assertEquals(EARLIER, project.run().findings());
  }
}
