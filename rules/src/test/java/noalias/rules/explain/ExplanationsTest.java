package noalias.rules.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Related;
import noalias.finding.ReportScope;
import noalias.finding.RuleOptions;
import noalias.rules.Fixtures;
import noalias.rules.Rules;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Site;
import org.junit.jupiter.api.Test;

class ExplanationsTest {
  private static final RuleOptions WITHOUT_SIZES =
      Fixtures.DEFAULT.with(
          Fixtures.DEFAULT.rules().with(Rules.PREALLOCATE, ReportScope.NONE), true);

  @Test
  void everySiteIsExplained() throws IOException {
    for (Path path : Fixtures.in("rules")) {
      FileSites file = Fixtures.analyse(path);
      for (DeclarationSites declaration : file.declarations()) {
        for (Site site : declaration.sites()) {
          List<Explanation> explanations =
              Explanations.at(file, file.source().text().line(site.offset()), Fixtures.DEFAULT);
          assertEquals(1, explanations.size());
          assertEquals(site.offset(), explanations.get(0).site().offset());
          assertFalse(explanations.get(0).paragraphs().isEmpty());
        }
      }
    }
  }

  @Test
  void anInlinedCallComesWithItsCostAndTheFix() throws IOException {
    Explanation explanation = at("blockers.go", 15, WITHOUT_SIZES).get(0);
    assertTrue(explanation.headline().endsWith("(inlined-call)"), explanation.headline());
    assertEquals(
        List.of("`fmt.Errorf` is inlined"),
        explanation.marks().stream().map(Related::label).toList());
    assertTrue(
        explanation.paragraphs().stream()
            .anyMatch(
                each ->
                    each.matches(
                        "`fmt.Errorf` is inlined on line 13, since its cost of \\d+ .* budget of 80.*")));
    assertNotNull(explanation.fix());
  }

  @Test
  void aLaterAppendSharesItsSlicesFix() throws IOException {
    assertEquals("build `out` in a local variable", at("named_result.go", 16).get(0).fix().title());
  }

  @Test
  void theHeadlineIsTheFinding() throws IOException {
    for (Path path : Fixtures.in("rules")) {
      FileSites file = Fixtures.analyse(path);
      for (Finding finding : Rules.check(file, Fixtures.DEFAULT)) {
        List<Explanation> told =
            Explanations.at(file, finding.text().line(finding.start()), Fixtures.DEFAULT);
        if (Explanations.untold(List.of(finding), told).isEmpty()) {
          assertEquals(
              finding.message() + " (" + finding.rule().id() + ")", told.get(0).headline());
        }
      }
    }
  }

  @Test
  void withoutAFindingTheHeadlineSaysThatNothingIsToDo() throws IOException {
    Explanation freed = at("quiet.go", 10, WITHOUT_SIZES).get(0);
    assertEquals("no change is needed: the GC reclaims any old arrays of `out`", freed.headline());
    assertEquals("freed with the experiment", freed.label());
    assertTrue(at("quiet.go", 26).get(0).headline().startsWith("no change is needed: "));
    assertTrue(at("defers.go", 18).get(0).headline().startsWith("no change is needed: "));
  }

  @Test
  void theLabelIsTheVerdict() throws IOException {
    assertEquals("unknown", at("must_free.go", 37).get(0).label());
    assertEquals("stack", at("defers.go", 9).get(0).label());
    assertEquals("heap", at("defers.go", 11).get(0).label());
    assertEquals("open-coded", at("defers.go", 18).get(0).label());
  }

  @Test
  void anAppendBeforeTheLoopHasOnlyItsOwnBlockers() {
    String source =
        """
        package rules
        func Ahead(in []int) []*int {
        \tvar out []*int
        \tout = append(out, nil)
        \tfor _, v := range in {
        \t\tout = append(out, new(double(v)))
        \t}
        \treturn out
        }
        """;
    Path path = Fixtures.ROOT.resolve("testdata/rules/quiet.go");
    FileSites file = Fixtures.analyse(path, source.getBytes(UTF_8));

    assertEquals(List.of("`*int` elements contain pointers"), labels(file, 4));
    assertEquals(
        List.of("`double` is inlined", "`*int` elements contain pointers"), labels(file, 6));
  }

  private static List<String> labels(FileSites file, int line) {
    Explanation explanation = Explanations.at(file, line, WITHOUT_SIZES).get(0);
    return explanation.marks().stream().map(Related::label).toList();
  }

  @Test
  void otherLinesHaveNone() throws IOException {
    for (int line : new int[] {-1, 0, 1, 100_000}) {
      assertEquals(List.of(), at("quiet.go", line));
    }
  }

  private static List<Explanation> at(String name, int line) throws IOException {
    return at(name, line, Fixtures.DEFAULT);
  }

  private static List<Explanation> at(String name, int line, RuleOptions options)
      throws IOException {
    Path file = Fixtures.ROOT.resolve("testdata/rules").resolve(name);
    return Explanations.at(Fixtures.analyse(file), line, options);
  }
}
