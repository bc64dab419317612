package noalias.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import noalias.load.version.Semver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModulesTest {
  private FakeMachine machine;

  @BeforeEach
  void createMachine(@TempDir Path directory) {
    machine = new FakeMachine(directory);
    machine.cachedModule("x.io/a", "v1.0.0", "go 1.18", "require x.io/b v1.10.0");
    machine.cachedModule("x.io/b", "v1.9.0", "go 1.19");
    machine.cachedModule("x.io/b", "v1.10.0");
  }

  @Test
  void findsTheRequiredVersionWithItsOwnLanguage() {
    machine.mainModule(
        "require (", "\tx.io/b v1.9.0 // indirect", "\t\"x.io/Big\" v2.0.0-RC1", ")");
    machine.packages("../cache/x.io/!big@v2.0.0-!r!c1/sub");
    assertEquals("../cache/x.io/b@v1.9.0 go1.19", machine.resolve(".", "x.io/b"));
    assertEquals(
        "../cache/x.io/!big@v2.0.0-!r!c1/sub go1.16", machine.resolve(".", "x.io/Big/sub"));
  }

  @Test
  void anOldGoModGetsItsVersionsFromTheWholeGraph() {
    machine.mainModule("go 1.16", "require x.io/a v1.0.0", "require x.io/b v1.9.0");
    assertEquals("../cache/x.io/b@v1.10.0 go1.16", machine.resolve(".", "x.io/b"));

    machine.mainModule("go 1.16", "require x.io/a v1.0.0");
    assertEquals("../cache/x.io/b@v1.10.0 go1.16", machine.resolve(".", "x.io/b"));
  }

  @Test
  void theGraphRunsThroughModulesOfWhichOnlyTheGoModIsCached() {
    machine.mainModule("go 1.16", "require x.io/c v1.0.0", "require x.io/b v1.9.0");
    machine.write("../cache/cache/download/x.io/c/@v/v1.0.0.mod", "require x.io/a v1.0.0");
    assertEquals("../cache/x.io/b@v1.10.0 go1.16", machine.resolve(".", "x.io/b"));
  }

  @Test
  void anExcludedVersionIsNotSelected() {
    machine.mainModule(
        "go 1.16", "require x.io/a v1.0.0", "require x.io/b v1.9.0", "exclude x.io/b v1.10.0");
    assertEquals("../cache/x.io/b@v1.9.0 go1.19", machine.resolve(".", "x.io/b"));
  }

  @Test
  void replacementsApplyAndTheOneForTheVersionWins() {
    machine.mainModule(
        "require x.io/a v0.0.0",
        "require x.io/c v1.0.0",
        "replace x.io/a v0.0.0 => ..\\fork",
        "replace x.io/a => ../elsewhere",
        "replace x.io/c => x.io/b v1.9.0");
    machine.write("../fork/go.mod", "module x.io/a\ngo 1.21.4\n");
    machine.packages("../fork");
    assertEquals("../fork go1.21", machine.resolve(".", "x.io/a"));
    assertEquals("../cache/x.io/b@v1.9.0 go1.19", machine.resolve(".", "x.io/c"));
  }

  @Test
  void aPackageIsInWhicheverModuleHasIt() {
    machine.mainModule("require x.io/b v1.9.0", "require x.io/b/sub v1.0.0");
    machine.cachedModule("x.io/b/sub", "v1.0.0", "go 1.22");
    machine.packages("../cache/x.io/b@v1.9.0/sub/old");
    assertEquals("../cache/x.io/b/sub@v1.0.0 go1.22", machine.resolve(".", "x.io/b/sub"));
    assertEquals("../cache/x.io/b@v1.9.0/sub/old go1.19", machine.resolve(".", "x.io/b/sub/old"));
  }

  @Test
  void vendorIsUsedUnlessModSaysOtherwise() {
    machine.mainModule("require x.io/b v1.9.0");
    machine.write("vendor/modules.txt", "# x.io/b v1.9.0\r\n## explicit; go 1.20\r\nx.io/b\r\n");
    machine.packages("vendor/x.io/b");
    assertEquals("vendor/x.io/b go1.20", machine.resolve(".", "x.io/b"));
    assertEquals("x.go", machine.select("./..."));
    GoFile vendored = machine.loader().select(List.of("./vendor/..."), false).files().get(0);
    assertEquals("x.io/b go1.20", vendored.goPackage() + " " + vendored.languageVersion());
    assertTrue(machine.resolve(".", "x.io/a").endsWith("run \"go mod vendor\""));

    machine.environment.put("GOFLAGS", "-mod=mod");
    assertEquals("../cache/x.io/b@v1.9.0 go1.19", machine.resolve(".", "x.io/b"));
  }

  @Test
  void aWorkspaceJoinsItsModulesAndTheirRequirements() {
    machine.mainModule("require x.io/b v1.9.0", "require x.io/other v0.0.0");
    machine.write("go.work", "go 1.26\nuse (\n\t.\n\t./other\n)\n");
    machine.write("other/go.mod", "module x.io/other\ngo 1.24\nrequire x.io/a v1.0.0\n");
    machine.packages("other");
    assertEquals("other go1.24", machine.resolve(".", "x.io/other"));
    assertEquals("../cache/x.io/b@v1.10.0 go1.16", machine.resolve(".", "x.io/b"));

    machine.environment.put("GOWORK", "off");
    assertEquals("../cache/x.io/b@v1.9.0 go1.19", machine.resolve(".", "x.io/b"));
  }

  @Test
  void aNestedModuleHasItsOwnRequirements() {
    machine.mainModule("require x.io/b v1.9.0");
    machine.write("nested/go.mod", "module nested\ngo 1.26\nrequire x.io/b v1.10.0\n");
    machine.packages("nested");
    assertEquals("../cache/x.io/b@v1.10.0 go1.16", machine.resolve("nested/x.go", "x.io/b"));
  }

  @Test
  void aNestedModulesDirectoryDoesNotStandInForItsRequiredVersion() {
    machine.mainModule("require example.com/m/nested v1.0.0");
    machine.write("nested/go.mod", "module example.com/m/nested\n");
    machine.packages("nested");
    assertTrue(machine.resolve(".", "example.com/m/nested").endsWith("\"go mod download\""));
  }

  @Test
  void theLibraryAndTheCommandsHaveTheirOwnVendorDirectories() {
    String src = "../goroot/src/";
    machine.packages(src + "vendor/x.io/b", src + "cmd/vendor/x.io/b", src + "cmd/go");
    assertEquals(src + "vendor/x.io/b go1.26", machine.resolve("fmt", "x.io/b"));
    assertEquals(src + "cmd/vendor/x.io/b go1.26", machine.resolve("cmd/go", "x.io/b"));
    assertEquals(src + "fmt go1.26", machine.resolve("cmd/go", "fmt"));
  }

  @Test
  void missingImportsShareANoticeThatSaysHowToGetThem() {
    machine.mainModule("require x.io/gone v1.0.0");
    Loader loader = machine.loader();
    GoPackage main = loader.select(List.of("."), false).files().get(0).goPackage();
    for (String path : List.of("x.io/gone/b", "x.io/gone", "x.io/gone", "x.io/new", "../up")) {
      loader.resolve(main, path);
    }
    String unknown = ", so verdicts that hang on that are unknown: ";
    assertEquals(
        List.of(
            "cannot read x.io/new"
                + unknown
                + "no required module provides it; run \"go mod tidy\"",
            "cannot read \"../up\"" + unknown + "not a valid import path in a module",
            "cannot read x.io/gone, x.io/gone/b"
                + unknown
                + "not in the module cache; run \"go mod download\""),
        loader.notices());
  }

  @Test
  void aBadGoModCostsOnlyItsBadLines() {
    machine.mainModule("<<<<<<< HEAD", "require x.io/b v1.9.0", "require x.io/a");
    assertEquals(
        "x.go[go.mod:3: unknown directive: <<<<<<<, go.mod:5: expected require module/path v1.2.3]",
        machine.select("./..."));
    assertEquals("../cache/x.io/b@v1.9.0 go1.19", machine.resolve(".", "x.io/b"));
  }

  @Test
  void versionsAreOrderedAsSemverSays() {
    List<String> ascending =
        List.of(
            "v0.0.0-20190101000000-abcdef123456",
            "v0.9.0",
            "v0.10.0",
            "v1.0.0-alpha",
            "v1.0.0-alpha.2",
            "v1.0.0-alpha.11",
            "v1.0.0-alpha.beta",
            "v1.0.0",
            "v1.0.1-0.20200101000000-abcdef123456",
            "v2.0.0+incompatible");
    for (int i = 0; i < ascending.size(); i++) {
      for (int j = 0; j < ascending.size(); j++) {
        assertEquals(
            Integer.compare(i, j),
            Integer.signum(Semver.compare(ascending.get(i), ascending.get(j))));
      }
    }
  }
}
