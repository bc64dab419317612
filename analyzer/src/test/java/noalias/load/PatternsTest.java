package noalias.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  private FakeMachine machine;

  @BeforeEach
  void createModule(@TempDir Path directory) {
    machine = new FakeMachine(directory);
    machine.mainModule("ignore ./gen", "ignore node_modules", "tool example.com/m/ab");
    machine.packages("a", "a/b", "a/gen", "ab", "gen", "a/node_modules/n", "nats.go");
    machine.packages("testdata", "_old", ".git", "a/vendor", "a/vendor/v", "nested", "nested/in");
    machine.write("nested/go.mod", "module example.com/nested\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "./...                 | a/b/x.go a/gen/x.go a/vendor/x.go a/x.go ab/x.go nats.go/x.go x.go",
        "work                  | a/b/x.go a/gen/x.go a/vendor/x.go a/x.go ab/x.go nats.go/x.go x.go",
        "tool                  | ab/x.go",
        ".                     | x.go",
        "./a ./a/ a a/x.go     | a/x.go",
        "./a/...               | a/b/x.go a/gen/x.go a/vendor/x.go a/x.go",
        "a/b/...               | a/b/x.go",
        "./a...                | a/b/x.go a/gen/x.go a/vendor/x.go a/x.go ab/x.go",
        "./.../b               | a/b/x.go",
        "./a/vendor/...        | a/vendor/v/x.go a/vendor/x.go",
        "example.com/m/a/b/... | a/b/x.go",
        "example.com/m/ab fmt  | ../goroot/src/fmt/x.go ab/x.go",
        "./nats.go             | nats.go/x.go",
        "./testdata ./gen      | gen/x.go testdata/x.go",
        "./nested/...          | nested/in/x.go nested/x.go",
        "nested/x.go ab/x.go   | ab/x.go nested/x.go",
        "./no ./a              | a/x.go[no: no such file or directory]",
        "./no/... ./a          | a/x.go[no: no such file or directory]",
        "no.go                 | [no.go: no such file or directory]",
        "README                | [README: not a Go file or a directory]",
      })
  void selects(String patterns, String expected) {
    assertEquals(expected, machine.select(patterns.split(" +", -1)));
  }

  @Test
  void stdAndCmdTakeInVendoredPackagesButNoVendoredCommand() {
    String src = "../goroot/src/";
    machine.packages(src + "builtin", src + "runtime/cgo", src + "vendor/golang.org/x/n");
    machine.packages(src + "cmd/go", src + "cmd/vendor/golang.org/x/t");
    machine.write(src + "cmd/vendor/golang.org/x/tool/x.go", "package main\n");

    assertEquals("fmt/x.go vendor/golang.org/x/n/x.go", machine.select("std").replace(src, ""));
    assertEquals(
        "cmd/go/x.go cmd/vendor/golang.org/x/t/x.go", machine.select("cmd").replace(src, ""));
    assertEquals("cmd/go/x.go", machine.select("cmd/...").replace(src, ""));
  }

  @Test
  void allFollowsImports() {
    machine.write("ab/x_test.go", "package p\nimport \"fmt\"\n");
    assertTrue(machine.select("all").startsWith("../goroot/src/fmt/x.go a/b/x.go"));
  }

  @Test
  void aWildcardOutsideAnyModuleEntersTheModulesBelow() {
    machine.packages("../loose", "../loose/one/sub");
    machine.write("../loose/one/go.mod", "module one\ngo 1.20\n");
    List<GoFile> files = machine.loader().select(List.of("../loose/..."), false).files();

    assertEquals("../loose/one/sub/x.go ../loose/x.go", machine.names(files));
    assertEquals("one/sub", files.get(0).goPackage().importPath());
    assertEquals("go1.20", files.get(0).languageVersion().toString());
    assertEquals("command-line-arguments", files.get(1).goPackage().importPath());
    assertEquals("go1.26", files.get(1).languageVersion().toString());
  }

  @Test
  void aNamedFileHasItsSiblingsAndIsWhatOthersImport() {
    machine.write("a/y.go", "package p\n");
    Loader loader = machine.loader();
    List<GoFile> files = loader.select(List.of("a/y.go", "x.go"), false).files();

    assertEquals("a/x.go a/y.go", machine.names(files.get(0).goPackage().files()));
    assertSame(
        files.get(0).goPackage(), loader.resolve(files.get(1).goPackage(), "example.com/m/a"));
  }

  @Test
  void namedFilesOutsideTheBuildAreOneNoticeAndNoError() {
    machine.write("x_windows.go", "package p\n");
    machine.write("gen.go", "//go:build ignore\n\npackage main\n");
    Loader loader = machine.loader();

    assertEquals(
        new SelectedFiles(List.of(), List.of()),
        loader.select(List.of("x_windows.go", "gen.go"), false));
    assertEquals(1, loader.notices().size());
    assertTrue(
        loader.notices().get(0).startsWith("skipped gen.go, x_windows.go: not in the build"));
  }

  @Test
  void aNamedDirectoryMustHoldAPackage() {
    machine.write("win/x_windows.go", "package p\n");
    machine.write("tests/x_test.go", "package p\n");
    assertEquals("[win: build constraints exclude all Go files]", machine.select("./win"));
    assertEquals("", machine.select("./tests"));
    assertTrue(machine.select("./a/node_modules").contains("no Go files"));
  }

  @Test
  void aPatternThatMatchesNothingIsAnError() {
    assertEquals(
        "[no packages match ./z..., no packages match example.org/...]",
        machine.select("./z...", "example.org/..."));
    machine.mainModule();
    assertEquals("[no packages match tool]", machine.select("tool"));
  }
}
