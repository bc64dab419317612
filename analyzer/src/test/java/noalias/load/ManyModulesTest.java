package noalias.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import noalias.load.env.Platform;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyModulesTest {
  private static final Preferences PLAIN = new Preferences.Uniform(List.of(), false);

  private FakeMachine machine;

  @BeforeEach
  void createModule(@TempDir Path directory) {
    machine = new FakeMachine(directory);
    machine.mainModule();
  }

  @Test
  void noPatternMeansEveryModuleOfTheTreeItself() {
    machine.mainModule("ignore ./old");
    for (String own : List.of("a", "a/b", ".dagger", ".github/actions/x", "_examples/a/b/c/d")) {
      module(own, "go 1.26");
    }
    for (String foreign :
        List.of("testdata/m", "a/vendor/v", "old/m", ".cache/go/pkg/x", ".trees/w", "mod/x@v1")) {
      module(foreign, "go 1.26");
    }
    machine.write(".trees/w/.git", "gitdir: elsewhere\n");
    machine.environment.put("GOMODCACHE", machine.workingDirectory.resolve("mod").toString());

    assertEquals(
        ".dagger/x.go .github/actions/x/x.go _examples/a/b/c/d/x.go a/b/x.go a/x.go x.go",
        machine.select());
  }

  @Test
  void aWildcardNamesTheModulesThatNoPatternEnters() {
    List.of("a", "a/deep", "b", "c").forEach(name -> module(name, "go 1.26"));
    Loader loader = machine.loader();

    assertEquals(
        "b/x.go x.go", machine.names(loader.select(List.of("./...", "./b"), false).files()));
    assertEquals(
        List.of(
            "the pattern leaves out the modules in a, c; with no pattern, every module is checked"),
        loader.notices());
  }

  @Test
  void aPatternThatMatchesNothingNamesTheModulesBelow() {
    module("services/api", "go 1.26");
    assertTrue(
        machine
            .select("./services/...")
            .replace(File.separatorChar, '/')
            .startsWith(
                "[no packages match ./services/...: it leaves out the module in services/api;"));

    machine.workingDirectory = machine.write("docs/a.md", "").getParent();
    assertEquals("[no Go packages to check in or below the working directory]", machine.select());
  }

  @Test
  void eachModuleHasItsToolchainAndEqualOnesShareTheLibrary() {
    machine.environment.put("GOTOOLCHAIN", "auto");
    String host = Platform.ofThisJvm().os() + "-" + Platform.ofThisJvm().arch();
    String newer = "../cache/golang.org/toolchain@v0.0.1-go1.27.0." + host;
    machine.write(newer + "/VERSION", "go1.27.0\n");
    machine.packages(newer + "/src/fmt");
    module("new", "go 1.27");
    module("old", "go 1.20");
    machine.write("new/x.go", "//go:build go1.27\n\npackage p\n");
    Loader loader = machine.loader();
    List<GoFile> files = loader.select(List.of(), false).files();

    assertEquals("new/x.go old/x.go x.go", machine.names(files));
    assertEquals("go1.27", files.get(0).context().toolchain().toString());
    List<GoPackage> fmts =
        files.stream().map(file -> loader.resolve(file.goPackage(), "fmt")).toList();
    assertNotSame(fmts.get(0), fmts.get(2));
    assertSame(fmts.get(1), fmts.get(2));
    assertEquals(List.of(), loader.notices());
  }

  @Test
  void aToolchainThatIsNotHereIsNamedAndCostsNoFile() {
    machine.write("go.work", "go 1.26\nuse .\n");
    module("new", "go 1.27");
    machine.write("new/x.go", "//go:build go1.27\n\npackage p\n");
    Loader loader = machine.loader();

    assertEquals(
        "new/x.go", machine.names(loader.selectStaged(List.of("new/x.go"), PLAIN).files()));
    assertEquals(
        List.of("in new: this module requires go1.27, but the toolchain is go1.26.3"),
        loader.notices());
  }

  @Test
  void aMissingDependencyNamesTheModulesThatLackIt() {
    machine.mainModule("require x.io/a v1.0.0", "replace x.io/a => ./a");
    module("a", "go 1.26\nrequire x.io/gone v1.0.0");
    module("b", "go 1.26\nrequire x.io/gone v1.0.0");
    Loader loader = machine.loader();
    for (GoFile file : loader.select(List.of("a/x.go", "b/x.go"), false).files()) {
      loader.resolve(file.goPackage(), "x.io/gone");
    }

    assertEquals(1, loader.notices().size());
    assertTrue(loader.notices().get(0).endsWith("run \"go mod download\" in a, b"));
  }

  @Test
  void aHookTakesTheFilesThatARunWithNoPatternDoes() throws IOException {
    List<String> names = List.of("a", "b", "gen", "vendor", "testdata", "_x", ".y");
    Random random = new Random(1);
    for (int tree = 0; tree < 60; tree++) {
      String top = "t" + tree;
      machine.workingDirectory = Files.createDirectory(machine.root.resolve("work").resolve(top));
      module(top, "go 1.26\nignore ./gen");
      List<String> staged = new ArrayList<>(List.of("x.go"));
      for (int i = 0; i < 15; i++) {
        String directory = ".";
        for (int depth = random.nextInt(3); depth >= 0; depth--) {
          directory += "/" + names.get(random.nextInt(names.size()));
        }
        machine.packages(top + "/" + directory);
        if (random.nextInt(3) == 0) {
          module(top + "/" + directory, "go 1.26\nignore b");
        }
        staged.add(directory + "/x.go");
      }
      assertEquals(
          machine.select(), machine.names(machine.loader().selectStaged(staged, PLAIN).files()));
    }
  }

  private void module(String directory, String lines) {
    String name = Path.of(directory).getFileName().toString().replaceAll("\\W", "");
    machine.write(directory + "/go.mod", "module x.io/" + name + "\n" + lines + "\n");
    machine.packages(directory);
  }
}
