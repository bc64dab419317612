package noalias.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import noalias.load.disk.Disk;
import noalias.load.disk.TextLists;
import noalias.load.env.Platform;
import noalias.load.env.ToolTags;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The loader against the real go command. */
@Tag("conformance")
class GoListTest {
  private static final Path TOOLCHAINS = Path.of("../testdata/toolchains.txt");
  private static final String FILES =
      "{{range .GoFiles}}{{$.ImportPath}} {{.}}\n{{end}}"
          + "{{range .CgoFiles}}{{$.ImportPath}} {{.}}\n{{end}}"
          + "{{range .TestGoFiles}}{{$.ImportPath}} {{.}}\n{{end}}"
          + "{{range .XTestGoFiles}}{{$.ImportPath}}_test {{.}}\n{{end}}";
  private static final String IMPORTS = "{{range .Imports}}{{$.ImportPath}} {{.}}\n{{end}}";

  private final Map<String, String> environment = new HashMap<>(System.getenv());
  private FakeMachine tree;

  @BeforeEach
  void createTree(@TempDir Path directory) {
    tree = new FakeMachine(directory);
    environment.put("GOEXPERIMENT", "runtimefreegc");
    environment.put("GOFLAGS", "-buildvcs=false -pgo=off");
  }

  /** Each toolchain builds for this machine, and for some of the other platforms. */
  static Stream<Arguments> builds() throws IOException {
    List<String> toolchains = Files.readAllLines(TOOLCHAINS);
    List<Arguments> builds = new ArrayList<>();
    for (int i = 0; i < toolchains.size(); i++) {
      builds.add(Arguments.of(toolchains.get(i), "", "", List.of("", "0", "1").get(i % 3)));
    }
    List<String> others =
        List.of(
            "darwin arm64 1",
            "android arm 1",
            "wasip1 wasm32 0",
            "windows amd64 0",
            "darwin arm64 0",
            "js wasm 0");
    for (int i = 0; i < others.size(); i++) {
      String[] build = others.get(i).split(" ", -1);
      builds.add(Arguments.of(toolchains.get(i % toolchains.size()), build[0], build[1], build[2]));
    }
    return builds.stream();
  }

  @ParameterizedTest
  @MethodSource("builds")
  void goroot(String toolchain, String goos, String goarch, String cgo) throws Exception {
    environment.putAll(
        Map.of("GOTOOLCHAIN", toolchain, "GOOS", goos, "GOARCH", goarch, "CGO_ENABLED", cgo));
    assertSameFiles("std", "cmd");

    Set<String> expected = go("list", "-e", "-f", IMPORTS, "std", "cmd");
    Loader loader = loader();
    Set<String> actual = new TreeSet<>();
    for (GoFile file : loader.select(List.of("std", "cmd"), false).files()) {
      for (String path : file.header().imports()) {
        GoPackage imported = loader.resolve(file.goPackage(), path);
        actual.add(file.goPackage() + " " + (imported == null ? path : imported));
      }
    }
    assertSameSets(expected, actual);
  }

  @ParameterizedTest
  @ValueSource(strings = {"amd64", "386", "arm", "arm64", "mips64", "ppc64le", "riscv64", "s390x"})
  void toolTags(String goarch) throws Exception {
    environment.putAll(Map.of("GOOS", "linux", "GOARCH", goarch, "GOAMD64", "v3"));
    environment.putAll(Map.of("GOARM", "6", "GOARM64", "v9.1,lse", "GORISCV64", "rva22u64"));
    for (String toolchain : Files.readAllLines(TOOLCHAINS)) {
      environment.put("GOTOOLCHAIN", toolchain);
      Set<String> expected = go("list", "-f", "{{join context.ToolTags \"\\n\"}}", "unsafe");
      BuildContext context = loader().context();
      assertSameSets(
          expected,
          Set.copyOf(
              ToolTags.of(new Platform("linux", goarch), context.toolchain(), context.settings())));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"./...", "./a...", "./.../b", "example.com/...", "work", "./a/vendor/..."})
  void patterns(String pattern) throws Exception {
    tree.mainModule("ignore ./gen", "ignore node_modules");
    tree.packages("a", "a/b", "a/gen", "ab", "gen", "a/node_modules/n", "nats.go", "nested");
    tree.packages("testdata", "_old", ".git", "a/vendor", "a/vendor/v", "other", "other/b");
    tree.write("nested/go.mod", "module example.com/nested\n");
    tree.write("other/go.mod", "module example.com/other\ngo 1.26\n");
    tree.write("go.work", "go 1.26\nuse .\nuse ./other\n");
    tree.write("a/x_test.go", "package p_test\n");
    assertSameFiles(pattern);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.16", "1.26"})
  void dependenciesBeforeAndAfterVendoring(String language) throws Exception {
    tree.mainModule("require x.io/a v1.0.0", "replace x.io/a => ./a", "replace x.io/b => ./b");
    tree.write("x.go", "package p\nimport _ \"x.io/a\"\n");
    tree.write("a/go.mod", "module x.io/a\ngo 1.15\nrequire x.io/b v1.2.0\n");
    tree.write("a/x.go", "package a\nimport _ \"x.io/b/sub\"\n");
    tree.write("b/go.mod", "module x.io/b\ngo 1.13\n");
    tree.packages("b/sub");
    tree.write(
        "go.mod", Disk.readText(tree.workingDirectory.resolve("go.mod")).replace("1.26", language));
    for (String step : List.of("tidy", "vendor")) {
      go("mod", step);
      Set<String> actual = new TreeSet<>();
      for (GoFile file : loader().select(List.of("all"), false).files()) {
        actual.add(file.goPackage().directory() + " " + file.languageVersion());
      }
      String format = "{{.Dir}} go{{or .Module.GoVersion `1.16`}}";
      assertSameSets(go("list", "-f", format, "all"), actual);
    }
  }

  @Test
  void allTakesInTheTools() throws Exception {
    tree.mainModule("tool x.io/a/cmd", "require x.io/a v1.0.0", "replace x.io/a => ../a");
    tree.write("../a/go.mod", "module x.io/a\ngo 1.26\n");
    tree.write("../a/cmd/x.go", "package main\nimport _ \"x.io/a/lib\"\n");
    tree.packages("../a/lib", "../a/unused");
    assertSameFiles("all");
  }

  /** In each, only go.work tells where x.io/b is. */
  @ParameterizedTest
  @CsvSource({
    "work/a, '', ./...",
    "work/a, '', ../b",
    "work, '', ./a/...",
    "link/c, '', ./...",
    "work/c, link/go.work, ./...",
    "link/c, work/go.work, ./..."
  })
  void workspacesThroughLinks(String directory, String workFile, String pattern) throws Exception {
    tree.write("go.work", "go 1.26\nuse (\n./a\n./b\n./c\n)\n");
    for (String module : List.of("../elsewhere/a", "b", "c")) {
      tree.write(
          module + "/go.mod", "module x.io/" + Path.of(module).getFileName() + "\ngo 1.26\n");
      tree.packages(module);
    }
    Files.createSymbolicLink(tree.root.resolve("work/a"), Path.of("../elsewhere/a"));
    Files.createSymbolicLink(tree.root.resolve("link"), Path.of("work"));
    // A JVM is told the directory without its links.
    tree.workingDirectory = tree.root.resolve(directory).toRealPath();
    environment.put("PWD", tree.root.resolve(directory).toString());
    environment.put("GOWORK", workFile.isEmpty() ? "" : tree.root.resolve(workFile).toString());
    Loader loader = loader();
    GoPackage selected = loader.select(List.of(pattern), false).files().get(0).goPackage();

    assertEquals(Set.of("x.io/b"), go("list", "x.io/b"));
    assertEquals("x.io/b", String.valueOf(loader.resolve(selected, "x.io/b")));
  }

  /** Each file is in the build, out of it or refused for its constraint, as go list has it. */
  @Test
  void mutatedConstraints() throws Exception {
    environment.put("GOFLAGS", "-tags=yes");
    tree.mainModule();
    Random random = new Random(4);
    List<String> headers =
        List.of("//go:build !(no || windows) && yes\n", "// +build no yes,!no\n// +build yes\n");
    for (int i = 0; i < 3000; i++) {
      String header = Mutations.of(headers.get(i % 2), random);
      tree.write("p" + i + "/x.go", header + "\npackage p\n");
    }
    String format =
        "{{if .Error}}{{.ImportPath}} {{printf \"%q\" .Error.Err}}{{else}}{{.ImportPath}} ok{{end}}";
    Map<String, String> verdicts = new HashMap<>();
    for (String line : go("list", "-e", "-f", format, "./...")) {
      verdicts.put(line.substring(0, line.indexOf(' ')), line.substring(line.indexOf(' ') + 1));
    }
    for (GoFile file : loader().select(List.of("./..."), false).files()) {
      String verdict = verdicts.remove(file.goPackage().importPath());
      if (verdict != null || file.source().error() == null) {
        assertEquals(
            "ok".equals(verdict), file.source().error() == null, Disk.readText(file.path()));
      }
    }
    verdicts.values().removeIf(verdict -> !verdict.equals("ok"));
    assertEquals(Map.of(), verdicts);
  }

  private void assertSameFiles(String... patterns) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("list", "-e", "-f", FILES));
    arguments.addAll(List.of(patterns));
    Set<String> expected = go(arguments.toArray(String[]::new));
    SelectedFiles selection = loader().select(List.of(patterns), true);
    Set<String> actual = new TreeSet<>();
    selection
        .files()
        .forEach(file -> actual.add(file.goPackage() + " " + file.path().getFileName()));
    assertEquals(List.of(), selection.errors());
    assertSameSets(expected, actual);
  }

  private static void assertSameSets(Set<String> expected, Set<String> actual) {
    assertFalse(expected.isEmpty());
    assertEquals(
        expected.stream().filter(line -> !actual.contains(line)).toList(),
        actual.stream().filter(line -> !expected.contains(line)).toList());
  }

  private Loader loader() {
    return new Loader(BuildContext.detect(tree.workingDirectory, environment, List.of()));
  }

  private Set<String> go(String... arguments) throws IOException, InterruptedException {
    Process process = start(arguments);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), "go " + String.join(" ", arguments));
    return new TreeSet<>(TextLists.split(output, "\r\n"));
  }

  private Process start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, "go");
    ProcessBuilder builder = new ProcessBuilder(command).directory(tree.workingDirectory.toFile());
    builder.environment().putAll(environment);
    return builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }
}
