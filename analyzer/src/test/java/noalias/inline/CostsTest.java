package noalias.inline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.analysis.StdBuild;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.UnsavedTexts;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Program;
import noalias.syntax.TopLevel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A finer signal than the verdicts: each function of std costs what {@code -m=2} says. */
@Tag("conformance")
class CostsTest {
  private static final Pattern DECISION =
      Pattern.compile(
          "(\\S+\\.go):(\\d+):\\d+: (?:can|cannot) inline (\\S+?)(?: with cost (\\d+)|:)");
  private static final int NOT_INLINABLE = -1;

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void costsEqualTheCompilers(String toolchain, @TempDir Path directory) throws Exception {
    StdBuild std = new StdBuild(toolchain, directory);
    Map<String, Integer> compilers = new HashMap<>();
    std.compile("-m=2", line -> readCost(line, compilers));
    Loader loader = std.loader();
    Path sources = Objects.requireNonNull(loader.context().goroot()).resolve("src");
    Program program = new Program(loader, loader.context(), UnsavedTexts.NONE, Lower::evaluate);
    Callees callees = new Callees(loader.context());
    List<String> differences = new ArrayList<>();
    int inlinable = 0;
    for (GoFile file : loader.select(List.of("std"), false).files()) {
      FileScope scope = program.scopeOf(file);
      for (TopLevel outline : scope.source().declarations()) {
        FuncSymbol function = scope.owner().functionAt(outline);
        Integer wanted =
            function == null
                ? null
                : compilers.get(
                    sources.relativize(file.path())
                        + ":"
                        + scope.text().line(outline.start())
                        + " "
                        + function.nameInPackage());
        if (wanted != null && function.typeParameters().isEmpty()) {
          Cost cost = callees.costOf(function);
          inlinable += wanted == NOT_INLINABLE ? 0 : 1;
          if (wanted == NOT_INLINABLE
              ? cost.low() < Cost.UNBOUNDED
              : !cost.isExact() || cost.low() != wanted) {
            differences.add(file + " " + function.name() + ": " + wanted + ", not " + cost);
          }
        }
      }
    }
    System.out.println(toolchain + ": compared the costs of " + inlinable + " inlinable functions");
    assertEquals(List.of(), differences);
    assertTrue(inlinable > 8000, "only " + inlinable + " functions were compared");
  }

  private static void readCost(String line, Map<String, Integer> costs) {
    Matcher decision = DECISION.matcher(line);
    if (decision.lookingAt()) {
      costs.put(
          StdBuild.nameOf(decision.group(1))
              + ":"
              + decision.group(2)
              + " "
              + decision.group(3).replaceAll("[(*)]", ""),
          decision.group(4) == null ? NOT_INLINABLE : Integer.parseInt(decision.group(4)));
    }
  }
}
