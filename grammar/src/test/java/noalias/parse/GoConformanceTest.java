package noalias.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

@Tag("conformance")
class GoConformanceTest {
  /** What gofmt says of the two mistakes that docs/limits.md lists as let through. */
  private static final Pattern LET_THROUGH =
      Pattern.compile("expected ('chan'|channel type|statement, found '~')");

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void readsEveryValidFileOfGo(String version) throws Exception {
    GoToolchain go = GoToolchain.find(version);
    List<Path> files = go.goFiles("");
    assertTrue(files.size() > 5000);
    List<String> refused = new ArrayList<>();
    for (Path path : files) {
      SourceFile file = SampleSources.onDeepStack(() -> read(path));
      if (file.error() != null
          && go.run(scratch, "gofmt", "-e", path.toString()).status() == 0
          && !isMeantToBeInvalid(path)) {
        refused.add(path + ":" + SampleSources.describeError(file));
      }
    }
    assertEquals(List.of(), refused);
  }

  @Test
  void predictsAsAntlrDoes() throws Exception {
    AntlrPrediction antlr = new AntlrPrediction();
    int compared = 0;
    for (Path path : GoToolchain.newest().goFiles("src")) {
      SourceText text = new SourceText(path, Files.readAllBytes(path));
      if (GoParser.parse(text).error() == null) {
        antlr.assertAgreesOn(text);
        compared++;
      }
    }
    assertTrue(compared > 5000);
  }

  /** Where gofmt accepts what we refuse, the compiler must be on our side. */
  @Test
  void judgesMutantsAsGofmtDoes() throws Exception {
    GoToolchain go = GoToolchain.newest();
    List<byte[]> seeds = programs(go);
    Mutator mutator = new Mutator(Long.getLong("fuzz.seed", 3));
    int count = Integer.getInteger("fuzz.count", 4000);
    for (int i = 0; i < count; i++) {
      Files.write(scratch.resolve(i + ".go"), mutator.mutate(seeds.get(i % seeds.size())));
    }
    Map<String, String> complaints =
        go.run(scratch, "gofmt", "-e", "-l", ".")
            .output()
            .lines()
            .collect(toMap(line -> line.split(":", 2)[0], line -> line, (first, next) -> first));
    assertTrue(complaints.size() > count / 4);
    List<String> disagreements = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String name = i + ".go";
      SourceFile file = read(scratch.resolve(name));
      String complaint = complaints.get(name);
      if (complaint != null && file.error() == null && !LET_THROUGH.matcher(complaint).find()) {
        disagreements.add("accepted " + complaint);
      } else if (complaint == null && file.error() != null && compiles(go, name)) {
        disagreements.add("refused " + name + ":" + SampleSources.describeError(file));
      }
    }
    assertEquals(List.of(), disagreements);
  }

  /** Files that compile by themselves: Go's documentation examples, and ours as often as those. */
  private List<byte[]> programs(GoToolchain go) throws Exception {
    byte[] everything = SampleSources.everything().getBytes(UTF_8);
    Files.write(scratch.resolve("everything.go"), everything);
    assertTrue(compiles(go, "everything.go"));
    List<byte[]> programs = new ArrayList<>();
    for (Path path : go.goFiles("src")) {
      if (path.endsWith("example_test.go") && !path.toString().contains("internal")) {
        programs.add(Files.readAllBytes(path));
        programs.add(everything);
      }
    }
    return programs;
  }

  private boolean compiles(GoToolchain go, String name) throws Exception {
    return go.run(scratch, "go", "build", name).status() == 0;
  }

  private static SourceFile read(Path path) throws Exception {
    return SampleSources.read(SampleSources.text(Files.readAllBytes(path)));
  }

  /** Go's tests of error messages mark the errors, and its doc tests need not compile. */
  private static boolean isMeantToBeInvalid(Path path) throws Exception {
    return Files.readString(path, ISO_8859_1).contains(" ERROR \"")
        || path.getParent().endsWith("go/doc/testdata");
  }
}
