package noalias.packaging;

import static noalias.packaging.Throwaway.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import noalias.packaging.TestProcess.Result;
import noalias.packaging.TestProcess.Running;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code noalias go}, on the real go command. */
@Tag("conformance")
class FreeingGoTest {
  private static final String ECHO =
      """
      package main

      import ("fmt"; "io"; "os")

      func main() {
      \tin, _ := io.ReadAll(os.Stdin)
      \t_, locale := os.LookupEnv("LC_ALL")
      \tfmt.Printf("%q %q %v %s", in, os.Args[1:], locale, os.Getenv("root"))
      \tfmt.Fprint(os.Stderr, "said")
      }
      """;

  @TempDir Path module;

  @BeforeEach
  void copyTheDemo() throws Exception {
    for (String name : List.of("go.mod", "demo.go", "demo_test.go")) {
      Files.copy(Throwaway.ROOT.resolve("testdata/demo").resolve(name), module.resolve(name));
    }
  }

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void theDemosNamedResultGoesFromFiveAllocationsToOne(String toolchain) throws Exception {
    TestProcess benchmark = benchmark(Throwaway.LAUNCHER, "go").with("GOTOOLCHAIN", toolchain);
    assertContains(benchmark.run().expect(0).out(), " 5 allocs/op");
    noalias("--fix").run().expect(0);
    assertContains(benchmark.run().expect(0).out(), " 1 allocs/op");
  }

  @Test
  void aBuildThatDropsOurWrapperLeavesNothingForOursToTake() throws Exception {
    // A package that no earlier run can have cached.
    Files.writeString(module.resolve("new.go"), "package demo\nconst _ = " + System.nanoTime());
    noalias("--fix").run().expect(0);
    TestProcess stock = benchmark("go").with("GOEXPERIMENT", "runtimefreegc");
    stock.with("GOCACHE", noalias("go", "env", "GOCACHE").run().expect(0).out().strip());

    assertContains(stock.run().expect(0).out(), " 5 allocs/op");
    assertContains(benchmark(Throwaway.LAUNCHER, "go").run().expect(0).out(), " 1 allocs/op");
  }

  @Test
  void theStreamsArgumentsAndEnvironmentAreTheUsers() throws Exception {
    Throwaway.write(module.resolve("echo/main.go"), ECHO);
    String line = "echo in | \"$0\" go -C echo run . -race -h 'a b' \"$(printf '\\377')\"";
    TestProcess run =
        new TestProcess(module, "sh", "-c", line, Throwaway.LAUNCHER).withKeptCompilers();
    noalias("go", "version").run().expect(0);

    assertEquals(
        new Result(0, "\"in\\n\" [\"-race\" \"-h\" \"a b\" \"\\xff\"] false mine", "said"),
        run.without("LC_ALL").with("root", "mine").run());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSignalReachesTheGoCommandAndTheStatusIsItsOwn(boolean launcher) throws Exception {
    // The go command cannot get past reading this until the test writes to it.
    new TestProcess(module, "mkfifo", "overlay").run().expect(0);
    Path jar = Throwaway.ROOT.resolve("target/launcher/noalias.jar");
    Stream<Object> start =
        launcher ? Stream.of(Throwaway.LAUNCHER) : Stream.of("java", "-jar", jar);
    Object[] words = Stream.concat(start, Stream.of("go", "list", "-overlay=overlay")).toArray();
    noalias("go", "list", "./gone").run().expect(1);
    Running running = new TestProcess(module, words).withKeptCompilers().start();

    try (var unused = Files.newOutputStream(module.resolve("overlay"))) {
      List<ProcessHandle> children = running.process().descendants().toList();
      assertEquals(launcher ? 0 : 1, children.size());
      running.process().destroy();
      running.finish().expect(128 + 15);
      assertTrue(children.stream().noneMatch(ProcessHandle::isAlive));
    }
  }

  @Test
  void keepsTheUsersFlagsAndAllOfTheAssembly() throws Exception {
    String assembly = noalias("go", "build").with("GOFLAGS", "-gcflags=-S").run().expect(0).err();
    assertContains(assembly, "NoAlias(SB)");
    assertContains(assembly, "\tRET");
  }

  @Test
  void saysWhatIsInTheWay() throws Exception {
    TestProcess race = noalias("go", "list", "-race").with("CGO_ENABLED", 1);
    assertContains(race.run().expect(0).err(), "-race turns freeing off");
    assertContains(noalias("go", "build", "-toolexec", "env").run().expect(2).err(), "-toolexec");
    TestProcess inFlags = noalias("go", "build").with("GOFLAGS", "-toolexec=env");
    assertContains(inFlags.run().expect(2).err(), "-toolexec=env from GOFLAGS");

    String ours = noalias("go", "env", "GOFLAGS").run().expect(0).out().strip();
    noalias("go", "list").with("GOFLAGS", ours).run().expect(0);
  }

  @Test
  void aToolchainThatFreesIsUsedAsItIs() throws Exception {
    Path goroot = fakeToolchain("runtimefreegc", "echo \"[$GOFLAGS]\"; exit 7");
    TestProcess build = noalias("go", "build").with("GOROOT", goroot).without("GOFLAGS");

    assertEquals(new Result(7, "[]\n", ""), build.with("NOALIAS_CACHE", "cache").run());
    assertFalse(Files.exists(module.resolve("cache")));
  }

  @Test
  void goVetShowsWhyNoaliasIsNoToolOfIts() throws Exception {
    Result vet = new TestProcess(module, "go", "vet", "-vettool=" + Throwaway.LAUNCHER).run();
    assertContains(vet.expect(1).err(), "not a tool for go vet -vettool");
  }

  @Test
  void firstRunsShareOneBuildAndAFailedOneIsTriedAgain() throws Exception {
    Path goroot =
        fakeToolchain(
            "",
            """
            [ "$1" = build ] || exit 0
            [ -z "$BROKEN" ] || { echo no space left; exit 1; }
            sleep 0.5; touch "$4"
            """);
    TestProcess version = noalias("go", "version").with("GOROOT", goroot);
    version.with("NOALIAS_CACHE", "a cache");
    assertContains(version.with("BROKEN", 1).run().expect(2).err(), "no space left");

    Running first = version.without("BROKEN").start();
    String said = version.run().expect(0).err() + first.finish().expect(0).err();
    assertEquals(
        1, said.lines().filter(line -> line.contains("building a go1.26.8")).count(), said);
  }

  private Path fakeToolchain(String experiments, String goScript) throws Exception {
    Path goroot = module.resolve("go's root");
    Throwaway.write(goroot.resolve("VERSION"), "go1.26.8\n");
    Throwaway.write(
        goroot.resolve("src/internal/buildcfg/zbootstrap.go"),
        "const defaultGOEXPERIMENT = `" + experiments + "`\n");
    Path go = Throwaway.write(goroot.resolve("bin/go"), "#!/bin/sh\n" + goScript + "\n");
    assertTrue(go.toFile().setExecutable(true));
    return goroot;
  }

  private TestProcess benchmark(Object... go) {
    Stream<String> test = Stream.of("test", "-vet=off", "-bench=.", "-benchmem", "-benchtime=200x");
    return new TestProcess(module, Stream.concat(Stream.of(go), test).toArray())
        .withKeptCompilers()
        .with("CGO_ENABLED", 0);
  }

  private TestProcess noalias(Object... words) {
    Stream<Object> all = Stream.concat(Stream.of(Throwaway.LAUNCHER), Stream.of(words));
    return new TestProcess(module, all.toArray()).withKeptCompilers().with("CGO_ENABLED", 0);
  }
}
