package noalias.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import noalias.load.disk.TextLists;
import noalias.load.env.Platform;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildContextTest {
  private FakeMachine machine;

  @BeforeEach
  void createMachine(@TempDir Path directory) {
    machine = new FakeMachine(directory);
    machine.mainModule();
    Platform host = Platform.ofThisJvm();
    String cached =
        "../cache/golang.org/toolchain@v0.0.1-go1.27.3." + host.os() + "-" + host.arch();
    machine.write(cached + "/VERSION", "go1.27.3\n");
    machine.packages(cached + "/src/fmt");
  }

  @ParameterizedTest
  @CsvSource({
    "local, toolchain go1.27.3, go1.26.3, ''",
    "auto, '', go1.26.3, ''",
    "auto, toolchain go1.27.3, go1.27.3, ''",
    "auto, go 1.27.3, go1.27.3, ''",
    "auto, toolchain go1.25.0, go1.26.3, ''",
    "go1.27.3, '', go1.27.3, ''",
    "go1.26.0+auto, go 1.27.3, go1.27.3, ''",
    "auto, go 1.27, go1.26.3, toolchain go1.27.0 is not installed",
    "local, go 1.27, go1.26.3, this module requires go1.27",
    "newest, '', go1.26.3, GOTOOLCHAIN=newest names no toolchain",
  })
  void choosesTheToolchain(String setting, String line, String version, String notice) {
    machine.environment.put("GOTOOLCHAIN", setting);
    machine.mainModule(line);
    BuildContext context = machine.context();
    assertEquals(version, context.toolchain().toString());
    assertEquals(notice.isEmpty() ? 0 : 1, context.notices().size());
    assertTrue(String.join("", context.notices()).startsWith(notice));
  }

  @ParameterizedTest
  @CsvSource({
    "go1.24.2, go1.26, go1.24.2 has no optimization that frees outgrown arrays",
    "go1.26.8-X:runtimefreegc, go1.26, ''",
    "go1.27rc1, go1.27, ''",
    "go1.28rc1, go1.28, ''",
    "go1.29.1, go1.28, go1.29.1 is newer than any compiler that noalias knows",
  })
  void usesTheNearestKnownRules(String version, String rules, String notice) {
    machine.mainModule("go 1.21");
    machine.write("../goroot/VERSION", version);
    assertEquals(rules, machine.context().rules().toString());
    assertEquals(
        notice.isEmpty() ? List.of() : List.of(notice + "; using the rules of " + rules),
        machine.context().notices());
  }

  @Test
  void findsGorootBehindALinkOnPathWithoutRunningIt() throws IOException {
    String name = OS.WINDOWS.isCurrentOs() ? "go.exe" : "go";
    Path go = machine.write("../goroot/bin/" + name, "not a program");
    assertTrue(go.toFile().setExecutable(true));
    machine.write("../goroot/pkg/tool/README", "");
    Files.createSymbolicLink(machine.root.resolve(name), go);
    machine.environment.remove("GOROOT");
    machine.environment.put("PATH", machine.root.toString());
    assertEquals(machine.root.resolve("goroot"), machine.context().goroot());
  }

  @Test
  void withoutGoItSaysSoOnce() {
    machine.environment.remove("GOROOT");
    assertNull(machine.context().goroot());
    assertEquals("x.go", machine.select("./..."));
    String notices = machine.resolve(".", "fmt");
    assertTrue(notices.startsWith("Go is not installed") && !notices.contains("\n"), notices);
    assertEquals("[std: Go is not installed; install it or set GOROOT]", machine.select("std"));
  }

  @Test
  void theEnvironmentOverridesTheUsersFileWhichOverridesTheToolchains() {
    machine.environment.put(
        "GOENV", machine.write("../env", "GOOS=plan9\nGOFLAGS=-tags=u").toString());
    machine.write("../goroot/go.env", "# Defaults.\nGOFLAGS=-tags=t\n");
    machine.write(
        "../goroot/src/internal/buildcfg/zbootstrap.go",
        "const DefaultGOAMD64 = `v3`\nconst defaultGOOS = runtime.GOOS\n");
    assertEquals(
        "linux u amd64.v2 amd64.v3", satisfied("linux plan9 u t amd64.v2 amd64.v3 amd64.v4"));
  }

  @Test
  void theTagsFlagReplacesThoseInGoflags() {
    machine.environment.put("GOFLAGS", "-v '--tags=a b'");
    assertEquals("a b", satisfied("a b c d"));
    machine.tags = List.of("c,d");
    assertEquals("c d", satisfied("a b c d"));
  }

  @Test
  void hasReleaseAndToolTags() {
    assertEquals("unix gc go1.1 go1.26", satisfied("unix gc gccgo cgo go1.1 go1.26 go1.27"));
    machine.environment.put("GOEXPERIMENT", "nogreenteagc,arenas");
    assertTrue(machine.context().hasTag("goexperiment.arenas"));
    assertTrue(machine.context().hasTag("goexperiment.runtimefreegc"));
    assertFalse(machine.context().hasTag("goexperiment.greenteagc"));
  }

  @ParameterizedTest
  @CsvSource({
    "-race, true",
    "-race=false, false",
    "-gcflags=all=-l, true",
    "'\"-gcflags=-N -m\"', true",
    "-gcflags=-lang=go1.22, false",
    "-gcflags=all=-d=checkptr, true",
    "-gcflags=-d=defer, false",
    "-covermode=atomic, true",
    "-coverpkg=./..., true",
    "-pgo=cpu.pprof, true",
    "-pgo=off -trimpath, false",
  })
  void namesFlagsThatAreNotMirrored(String flags, boolean named) {
    machine.environment.put("GOFLAGS", flags);
    assertEquals(named, String.join("", machine.context().notices()).contains("not mirrored"));
  }

  @ParameterizedTest
  @CsvSource({"off, false", "latest, false", "v1.0.0, true", "certified, true", "inprocess, true"})
  void namesAFipsSnapshot(String setting, boolean named) {
    machine.environment.put("GOFIPS140", setting);
    assertEquals(named, String.join("", machine.context().notices()).contains("not mirrored"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                     | ''                            | ''                 | false
          ''                     | runtimefreegc                 | ''                 | false
          runtimefreegc          | ''                            | ''                 | true
          nodwarf5,runtimefreegc | none,runtimefreegc            | -race -race=false  | true
          runtimefreegc          | jsonv2                        | ''                 | false
          runtimefreegc          | runtimefreegc,noruntimefreegc | ''                 | false
          runtimefreegc          | ''                            | -race              | false
          runtimefreegc          | ''                            | -gcflags=all=-N    | true
          """)
  void knowsWhetherTheToolchainFrees(
      String builtWith, String setting, String flags, boolean frees) {
    machine.write(
        "../goroot/src/internal/buildcfg/zbootstrap.go",
        "const defaultGOEXPERIMENT = `" + builtWith + "`\n");
    machine.environment.put("GOEXPERIMENT", setting);
    machine.environment.put("GOFLAGS", flags);
    assertEquals(frees, machine.context().frees());
  }

  @ParameterizedTest
  @CsvSource({
    "cmd/app, main, lib/x.go, '', true",
    "., main, ./lib, -pgo=auto, true",
    "_tools/t, main, ./_tools/t, '', true",
    "cmd/app, main, lib/x.go, -pgo=off, false",
    "cmd/app, p, lib/x.go, '', false",
    "testdata/app, main, lib/x.go, '', false",
    "other/app, main, lib/x.go, '', false",
    "cmd/app, main, other/x.go, '', false",
  })
  void namesTheProfilesOfTheModulesMainPackages(
      String directory, String name, String pattern, String flags, boolean named) {
    machine.packages("lib", "other");
    machine.write("other/go.mod", "module other\n");
    machine.write(directory + "/x.go", "package " + name + "\n");
    machine.write(directory + "/default.pgo", "");
    machine.environment.put("GOFLAGS", flags);
    Loader loader = machine.loader();
    assertEquals(1, loader.select(List.of(pattern), false).files().size());
    assertEquals(named, String.join("", loader.notices()).contains("are for the plain build"));
  }

  private String satisfied(String tags) {
    return String.join(
        " ", TextLists.split(tags, " ").stream().filter(machine.context()::hasTag).toList());
  }
}
