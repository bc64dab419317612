package noalias.inline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.load.BuildContext;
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
import org.junit.jupiter.params.provider.ValueSource;

/** A finer signal than the verdicts: each function of std costs what {@code -m=2} says. */
@Tag("conformance")
class CostsTest {
  private static final Pattern DECISION =
      Pattern.compile(
          "(\\S+\\.go):(\\d+):\\d+: (?:can|cannot) inline (\\S+?)(?: with cost (\\d+)|:)");
  private static final int NOT_INLINABLE = -1;

  @ParameterizedTest
  @ValueSource(strings = {"local", "go1.27.3", "go1.28rc1"})
  void costsEqualTheCompilers(String toolchain, @TempDir Path directory) throws Exception {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.putAll(Map.of("GOTOOLCHAIN", toolchain, "CGO_ENABLED", "0"));
    // Its build tag changes some of the runtime, and noalias always has it on.
    environment.put("GOEXPERIMENT", "runtimefreegc");
    Map<String, Integer> compilers = compilersCosts(directory, environment);
    Loader loader = new Loader(BuildContext.detect(directory, environment, List.of()));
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

  private static Map<String, Integer> compilersCosts(
      Path directory, Map<String, String> environment) throws IOException, InterruptedException {
    ProcessBuilder build = new ProcessBuilder("go", "build", "-pgo=off", "-gcflags=-m=2", "std");
    build.environment().putAll(environment);
    Process process = build.directory(directory.toFile()).redirectErrorStream(true).start();
    Map<String, Integer> costs = new HashMap<>();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        Matcher decision = DECISION.matcher(line);
        if (decision.lookingAt()) {
          String file = decision.group(1).replaceFirst("^.*?/src/", "");
          costs.put(
              file + ":" + decision.group(2) + " " + decision.group(3).replaceAll("[(*)]", ""),
              decision.group(4) == null ? NOT_INLINABLE : Integer.parseInt(decision.group(4)));
        }
      }
    }
    assertEquals(0, process.waitFor());
    return costs;
  }
}
