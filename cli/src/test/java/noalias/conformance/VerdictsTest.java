package noalias.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Our verdicts against the real compiler's, by {@code noalias verify}. */
@Tag("conformance")
class VerdictsTest {
  private static final Path TESTDATA = Path.of(System.getProperty("noalias.root"), "testdata");
  private static final int AGREE = 0;
  private static final int UNKNOWN = 2;

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void standardLibrary(String toolchain, @TempDir Path directory) throws Exception {
    Run run = Run.of(directory, Run.toolchain(toolchain), "verify", "--all", "std");
    assertEquals(0, run.status(), run::toString);
    assertTrue(run.figure("appends", AGREE) > 2100, run::toString);
    assertTrue(run.figure("appends", UNKNOWN) * 50 < run.figure("appends", AGREE), run::toString);
    assertTrue(run.figure("defers", AGREE) > 900, run::toString);
    assertTrue(run.figure("defers", UNKNOWN) * 50 < run.figure("defers", AGREE), run::toString);
    assertTrue(run.figure("growsliceNoAlias", 1) > 60, run::toString);
  }

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void fixtures(String toolchain) throws Exception {
    Map<String, String> environment = Run.toolchain(toolchain);
    int agreed = 0;
    for (Path module : modules(toolchain)) {
      Run run = Run.of(module, environment, "verify", "./...");
      assertEquals(0, run.status(), () -> module + "\n" + run);
      agreed += run.figure("appends", AGREE);
    }
    assertTrue(agreed > 50, "only " + agreed + " appends were compared");
  }

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void randomPrograms(String toolchain, @TempDir Path directory) throws Exception {
    for (int seed = 1; seed <= Integer.getInteger("noalias.seeds", 2); seed++) {
      RandomPrograms.write(directory, seed, 400);
      Run run = Run.of(directory, Run.toolchain(toolchain), "verify", "--all");
      String context = "seed " + seed + "\n" + run;
      assertEquals(0, run.status(), context);
      assertTrue(run.figure("appends", AGREE) > 400 && run.figure("defers", AGREE) > 50, context);
      assertEquals(0, run.figure("appends", UNKNOWN), context);
      assertTrue(run.figure("emit a call that frees", 0) > 20, context);
    }
  }

  /** The modules of testdata that the toolchain can build; the made-up GOROOT is none of them. */
  private static List<Path> modules(String toolchain) throws Exception {
    try (Stream<Path> tree = Files.walk(TESTDATA)) {
      List<Path> modules = new ArrayList<>();
      for (Path file : tree.filter(path -> path.endsWith("go.mod")).sorted().toList()) {
        String text = Files.readString(file);
        String needed = text.replaceFirst("(?s).*\ngo (1\\.\\d+).*", "$1");
        if (!text.contains("module std") && needed.compareTo(Run.language(toolchain)) <= 0) {
          modules.add(file.getParent());
        }
      }
      return modules;
    }
  }
}
