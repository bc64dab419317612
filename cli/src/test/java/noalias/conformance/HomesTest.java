package noalias.conformance;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noalias.analysis.Analyzer;
import noalias.load.BuildContext;
import noalias.load.Loader;
import noalias.site.DeclarationSites;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Home;
import noalias.site.storage.Storage.Setting;
import noalias.syntax.Decl;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Where appends put their arrays, in a function's own body and in the copies that callers inline.
 */
class HomesTest {
  private static final Path FIXTURE =
      Path.of(System.getProperty("noalias.root"), "testdata", "storage");

  /** What growing to two integers allocates, as an index. */
  private static final List<Home> BY_ALLOCATIONS = List.of(Home.BUFFER, Home.MOVED, Home.HEAP);

  private static final Map<Setting, String> CALLS =
      Map.of(
          Setting.OWN_BODY, "callee = %s; stored = callee(2)",
          Setting.INLINED_AND_KEPT, "stored = %s(2)",
          Setting.INLINED_AND_READ, "total += len(%s(2))");

  @Test
  void areThoseOfTheComments(@TempDir Path goroot) throws Exception {
    Files.writeString(goroot.resolve("VERSION"), "go1.26.8\n");
    Files.createDirectories(goroot.resolve("src/runtime"));
    List<String> found = new ArrayList<>();
    homes(Map.of("GOROOT", goroot.toString(), "GOARCH", "amd64", "GOENV", "off"))
        .forEach(
            (name, homes) ->
                found.add(name + " " + homes.values().toString().replaceAll("[\\[\\],]", "")));
    assertEquals(
        Files.readAllLines(FIXTURE.resolve("homes.go")).stream()
            .filter(line -> line.contains("// want"))
            .map(line -> line.replaceFirst("func (\\w+).*// want", "$1"))
            .toList(),
        found);
  }

  @Tag("conformance")
  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void explainWhatIsAllocated(String toolchain, @TempDir Path directory) throws Exception {
    FixedModule module = new FixedModule(directory, toolchain);
    StringBuilder program = new StringBuilder(Files.readString(FIXTURE.resolve("homes.go")));
    StringBuilder expected = new StringBuilder();
    program.append("var callee func(int) []int\nfunc main() {\n");
    homes(Run.environment(module.stock))
        .forEach(
            (name, homes) ->
                homes.forEach(
                    (setting, home) -> {
                      String call = requireNonNull(CALLS.get(setting)).formatted(name);
                      program.append(
                          "println(`%s`, int(testing.AllocsPerRun(9, func() { %1$s })))\n"
                              .formatted(call));
                      expected.append(call + " " + BY_ALLOCATIONS.indexOf(home) + "\n");
                    }));
    Files.copy(FIXTURE.resolve("go.mod"), directory.resolve("go.mod"));
    Files.writeString(
        directory.resolve("main.go"),
        program.toString().replace("\npackage storage", "\npackage main\nimport \"testing\"")
            + "}\n");
    assertEquals(expected.toString(), module.go(module.stock, "run", "."));
  }

  /** The home of each function's append, in each setting that it has. */
  private static Map<String, Map<Setting, Home>> homes(Map<String, String> environment) {
    Loader loader = new Loader(BuildContext.detect(FIXTURE, environment, List.of()));
    Map<String, Map<Setting, Home>> all = new LinkedHashMap<>();
    for (DeclarationSites declaration :
        new Analyzer(loader)
            .analyze(loader.select(List.of("."), false).files().get(0))
            .declarations()) {
      Map<Setting, Home> homes = new LinkedHashMap<>();
      for (Setting setting : Setting.values()) {
        for (GrownSlice slice : requireNonNull(declaration.storage().slices(setting))) {
          homes.put(setting, slice.appends().get(0).home());
        }
      }
      all.put(((Decl.Func) declaration.declaration()).name().name(), homes);
    }
    return all;
  }
}
