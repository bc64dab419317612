package noalias.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import noalias.parse.GoParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest {
  private FakeMachine machine;

  @BeforeEach
  void createModule(@TempDir Path directory) {
    machine = new FakeMachine(directory);
    machine.mainModule();
  }

  @ParameterizedTest
  @CsvSource({
    "linux, a_linux.go, true",
    "linux, a_windows.go, false",
    "linux, windows.go, true",
    "linux, a_windows_amd64.go, false",
    "linux, windows_amd64.go, true",
    "linux, a_linux_arm64.go, false",
    "linux, a_arm64_linux.go, true",
    "linux, a_windows.pb.go, false",
    "linux, a_windows_test.go, false",
    "linux, a_unix.go, true",
    "windows, a_unix.go, true",
    "android, a_linux.go, true",
    "ios, a_darwin.go, true",
    "linux, _a.go, false",
    "linux, .a.go, false",
  })
  void aNameCanExcludeAFile(String goos, String name, boolean included) {
    machine.environment.put("GOOS", goos);
    machine.write(name, "package p\n");
    assertEquals(included ? 2 : 1, machine.loader().select(List.of("."), true).files().size());
  }

  @Test
  void testsJoinThePackageAndExternalTestsImportIt() {
    machine.write("a_test.go", "package p\n");
    machine.write("b_test.go", "package p_test\n");
    assertEquals("x.go", machine.select("."));

    Loader loader = machine.loader();
    List<GoFile> files = loader.select(List.of("."), true).files();
    GoPackage external = files.get(1).goPackage();
    assertEquals("x.go a_test.go", machine.names(files.get(0).goPackage().files()));
    assertEquals("example.com/m_test", external.importPath());
    assertSame(files.get(0).goPackage(), loader.resolve(external, "example.com/m"));
  }

  @Test
  void cgoFilesComeLastAndOnlyWithCgo() {
    machine.write("c.go", "package p\nimport (\n\t\"fmt\"\n\t// int x;\n\t\"C\"\n)\n");
    assertEquals("x.go", machine.select("."));

    machine.environment.put("CGO_ENABLED", "1");
    Loader loader = machine.loader();
    GoPackage p = loader.select(List.of("."), false).files().get(0).goPackage();
    assertEquals("x.go c.go", machine.names(p.files()));
    assertNull(loader.resolve(p, "C"));
    assertEquals(List.of(), loader.notices());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "linux; go1.26",
        "go1.23; go1.23",
        "go1.16; go1.21",
        "go1.22 && go1.24; go1.24",
        "go1.22 || go1.24; go1.22",
        "go1.22 || linux; go1.26",
        "!go1.99; go1.26",
        "!(!go1.22 || windows); go1.22",
      })
  void aConstraintSetsTheFilesLanguage(String constraint, String version) {
    machine.write("x.go", "//go:build " + constraint + "\n\npackage p\n");
    assertEquals(version, only().languageVersion().toString());
  }

  @Test
  void onlyASelectedFileHasItsSyntaxChecked() {
    machine.write("y.go", "package p\nvar x = = 1\n");
    GoFile named = machine.loader().select(List.of("x.go"), false).files().get(0);
    assertNull(named.goPackage().files().get(1).source().error());
    assertNotNull(machine.loader().select(List.of("y.go"), false).files().get(0).source().error());
  }

  @Test
  void anOverlayNeedsNoFileOrDirectory() {
    Loader loader = machine.loader();
    loader.overlay(Path.of("new/n.go"), "package fresh\n".getBytes(UTF_8));
    GoFile file = loader.select(List.of("new/n.go"), false).files().get(0);
    assertEquals("fresh", file.source().packageName());
    assertEquals("example.com/m/new", file.goPackage().importPath());
  }

  @Test
  void packagesThatShareADirectoryAreKeptApart() {
    machine.write("y.go", "package q\n");
    machine.write("z.go", "pakage p\n");
    Loader loader = machine.loader();
    List<GoFile> files = loader.select(List.of("."), false).files();
    assertEquals("x.go z.go", machine.names(files.get(0).goPackage().files()));
    assertEquals("y.go", machine.names(files.get(1).goPackage().files()));
    assertTrue(loader.notices().get(0).startsWith("found several packages in ."));
  }

  @Test
  void linksToDirectoriesAreNotFollowedAndBrokenOnesAreErrorsOfTheirOwn() throws IOException {
    Path work = machine.workingDirectory;
    Files.createSymbolicLink(work.resolve("up"), work);
    Files.createSymbolicLink(work.resolve("dir.go"), work);
    Files.createSymbolicLink(work.resolve("gone.go"), work.resolve("nowhere"));
    Files.createSymbolicLink(work.resolve("loop.go"), work.resolve("loop.go"));
    List<GoFile> files = machine.loader().select(List.of("./..."), false).files();

    assertEquals("gone.go loop.go x.go", machine.names(files));
    assertEquals(
        "cannot read the file: no such file or directory",
        files.get(0).source().error().getMessage());
    assertTrue(files.get(1).source().error().getMessage().startsWith("cannot read the file"));
    assertNull(files.get(2).source().error());
  }

  @Test
  void aFileThatVanishesOnceSelectedIsStillChecked() throws IOException {
    GoFile file = only();
    Files.delete(file.path());
    assertEquals("p", file.source().packageName());
  }

  @Test
  void aFilePastTheLimitIsNotRead() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(machine.write("x.go", "").toFile(), "rw")) {
      sparse.setLength(GoParser.MAX_FILE_BYTES + 1L);
    }
    assertTrue(only().source().error().getMessage().contains("larger than the limit"));
  }

  @Test
  void aBrokenConstraintIsAnErrorAtItsLine() {
    machine.write("x.go", "// Copyright.\n//go:build a &&\n\npackage p\n");
    GoFile file = only();
    assertEquals(2, file.source().text().line(file.source().error().offset()));
    assertEquals(
        "bad //go:build line: unexpected end of expression", file.source().error().getMessage());
  }

  @Test
  void anImpossibleNameIsAnError() {
    assertTrue(machine.select("a\0b", ".").startsWith("x.go[a\0b: not a valid file name"));
  }

  private GoFile only() {
    return machine.loader().select(List.of("."), false).files().get(0);
  }
}
