package noalias.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import noalias.analysis.Analyzer;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.site.FileSites;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The screen saves time, and must never change what the default report says. */
class DefaultScreenTest {
  /** A file with a directive to free is not screened. */
  static List<Path> fixtures() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String directory : List.of("rules", "fixes", "verdicts", "aliasing")) {
      files.addAll(Fixtures.in(directory));
    }
    files.removeIf(file -> file.endsWith("must_free.go"));
    return files;
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void changesNoFinding(Path file) throws IOException {
    FileSites screened = Fixtures.analyse(file, Files.readAllBytes(file), DefaultScreen.INSTANCE);
    assertEquals(findings(Fixtures.analyse(file)), findings(screened));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          false # for _, x := range xs { if x != "" { p = append(p, x) } }
          false # var s []string; for _, x := range xs { if x != "" { s = append(s, x) } }
          false # s := make([]string, 0, len(xs)); for _, x := range xs { s = append(s, x) }
          true  # var s []string; for _, x := range xs { s = append(s, x) }
          true  # var s []int; for i, x := range xs { if x != "" { s = append(s, i) } }
          true  # if false { for { p = append(p, "") } }; for _, x := range xs { p = append(p, x) }
          """)
  void passesOnlyWhatMayGiveAFinding(boolean passes, String body) {
    byte[] text = ("package p; func f(p, xs []string) { " + body + " }").getBytes(UTF_8);
    Path file = Fixtures.ROOT.resolve("testdata/rules/screened/a.go");
    assertEquals(
        passes, !Fixtures.analyse(file, text, DefaultScreen.INSTANCE).declarations().isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          false # var s []string; for _, x := range xs { s = append(s, x) }
          false # for _, x := range xs { p = append(p, x) }
          true  # var s []int; for i := range xs { s = append(s, i) }; _ = s[0]; s = append(s, 1)
          true  # go func() { var s []string; for _, x := range xs { s = append(s, x) } }()
          true  # for _, x := range xs { p = append(p, x) }; if false { xs = append(xs, "") }
          """)
  void aSliceThatCannotBeFreedNeedsNoCauses(boolean hasCauses, String body) {
    byte[] text = ("package p; func f(p, xs []string) { " + body + " }").getBytes(UTF_8);
    Path file = Fixtures.ROOT.resolve("testdata/rules/screened/a.go");
    FileSites screened = Fixtures.analyse(file, text, DefaultScreen.INSTANCE);
    assertEquals(hasCauses, screened.sites().stream().anyMatch(site -> !site.causes().isEmpty()));
    assertEquals(findings(Fixtures.analyse(file, text)), findings(screened));
  }

  @Test
  @Tag("conformance")
  void changesNoFindingInTheSourcesOfGo() {
    Loader loader = new Loader(BuildContext.detect(Fixtures.ROOT, System.getenv(), List.of()));
    Analyzer analyzer = new Analyzer(loader);
    int compared = 0;
    for (GoFile file : loader.select(List.of("std", "cmd"), true).files()) {
      List<String> expected = findings(analyzer.analyze(file));
      assertEquals(
          expected, findings(analyzer.analyze(file, DefaultScreen.INSTANCE)), file.toString());
      compared += expected.size();
    }
    assertTrue(compared > 100);
  }

  private static List<String> findings(FileSites file) {
    return Rules.check(file, Fixtures.DEFAULT).stream()
        .map(
            finding ->
                Arrays.asList(
                        finding.start(),
                        finding.level(),
                        finding.function(),
                        finding.message(),
                        finding.related(),
                        finding.fix())
                    .toString())
        .toList();
  }
}
