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
import noalias.finding.ReportScope;
import noalias.finding.Rule;
import noalias.finding.RuleChoice;
import noalias.finding.RuleOptions;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.site.Cause;
import noalias.site.FileSites;
import noalias.site.Screen;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Screening saves time, and must never change what a rule says. */
class MayApplyTest {
  private static final Path SCRATCH = Fixtures.ROOT.resolve("testdata/rules/screened/a.go");

  static List<Path> fixtures() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String directory : List.of("rules", "fixes", "verdicts", "aliasing")) {
      files.addAll(Fixtures.in(directory));
    }
    return files;
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void noRuleReportsWhereItSaidThatItWouldNot(Path file) throws IOException {
    FileSites whole = Fixtures.analyse(file);
    for (Rule rule : Rules.all()) {
      for (ReportScope scope : List.of(ReportScope.DEFAULT, ReportScope.EVERY)) {
        RuleChoice choice = RuleChoice.of(ReportScope.NONE).with(rule, scope);
        RuleOptions alone = Fixtures.DEFAULT.with(choice, true);
        List<String> expected = findings(whole, alone);
        if (!expected.isEmpty()) {
          FileSites screened =
              Fixtures.analyse(file, Files.readAllBytes(file), Rules.screen(alone));
          assertEquals(expected, findings(screened, alone), rule.id());
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          false # for _, x := range xs { if x != "" { p = append(p, x) } }
          false # s := make([]string, 0, len(xs)); for _, x := range xs { s = append(s, x) }
          false # p = append(p, "")
          false # for range xs {}; p = append(p, "")
          false # for range xs { f(append(p, ""), nil) }
          false # defer f(p, p); for range xs {}
          true  # var s []string; for _, x := range xs { s = (append)(s, x) }
          true  # var s []string; s = append((s), p...); s = append((s), xs...)
          true  # var s []int; for i, x := range xs { if x != "" { s = append(s, i) } }
          true  # if false { for { p = append(p, "") } }; for _, x := range xs { p = append(p, x) }
          true  # p, t := append(p, ""), p; _ = t
          true  # for range xs { defer f(p, p) }
          true  # L: defer f(p, p); goto L
          """)
  void theDefaultRulesPassOnlyWhatMayGiveAFinding(boolean passes, String body) {
    byte[] text = ("package p; func f(p, xs []string) { " + body + " }").getBytes(UTF_8);
    FileSites screened = Fixtures.analyse(SCRATCH, text, Rules.screen(Fixtures.DEFAULT));
    assertEquals(passes, !screened.declarations().isEmpty());
  }

  @Test
  @Tag("conformance")
  void screeningChangesNoFindingInTheSourcesOfGo() {
    Loader loader = new Loader(BuildContext.detect(Fixtures.ROOT, System.getenv(), List.of()));
    Analyzer analyzer = new Analyzer(loader);
    Screen screen = Rules.screen(Fixtures.DEFAULT);
    int compared = 0;
    for (GoFile file : loader.select(List.of("std", "cmd"), true).files()) {
      List<String> expected = findings(analyzer.analyze(file, Screen.ALL), Fixtures.DEFAULT);
      assertEquals(
          expected, findings(analyzer.analyze(file, screen), Fixtures.DEFAULT), file.toString());
      compared += expected.size();
    }
    assertTrue(compared > 100);
  }

  private static List<String> findings(FileSites file, RuleOptions options) {
    return Rules.check(file, options).stream()
        .map(
            finding ->
                Arrays.asList(
                        finding.start(),
                        finding.level(),
                        finding.function(),
                        finding.message(),
                        finding.causes().stream().map(Cause::form).toList(),
                        finding.related())
                    .toString())
        .toList();
  }
}
