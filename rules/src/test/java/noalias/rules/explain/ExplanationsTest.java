package noalias.rules.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import noalias.finding.Related;
import noalias.rules.Fixtures;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Site;
import org.junit.jupiter.api.Test;

class ExplanationsTest {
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
    Explanation explanation = at("blockers.go", 15).get(0);
    assertEquals(
        "Go's runtimefreegc experiment cannot reuse the old arrays of `addrs`",
        explanation.headline());
    assertEquals(
        List.of("`fmt.Errorf` is inlined"),
        explanation.marks().stream().map(Related::label).toList());
    assertTrue(
        explanation
            .paragraphs()
            .get(0)
            .matches(
                "`fmt.Errorf` is inlined on line 13, since its cost of \\d+ .* budget of 80.*"));
    assertNotNull(explanation.fix());
  }

  @Test
  void aLaterAppendSharesItsSlicesFix() throws IOException {
    assertEquals("build `out` in a local variable", at("named_result.go", 16).get(0).fix().title());
  }

  @Test
  void headlinesGiveTheVerdict() throws IOException {
    assertEquals(
        "Go's runtimefreegc experiment frees the old arrays of `out` for reuse",
        at("quiet.go", 10).get(0).headline());
    assertEquals(
        "this append frees an array that is still in use",
        at("freed_while_aliased.go", 6).get(0).headline());
    assertEquals("the verdict on this append is unknown", at("must_free.go", 37).get(0).headline());
    assertEquals("this defer is on the stack", at("defers.go", 9).get(0).headline());
    assertEquals("this defer is on the heap", at("defers.go", 11).get(0).headline());
    assertEquals("this defer is open-coded", at("defers.go", 18).get(0).headline());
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

    assertEquals(List.of("`*int` contains pointers"), labels(file, 4));
    assertEquals(List.of("`double` is inlined", "`*int` contains pointers"), labels(file, 6));
  }

  private static List<String> labels(FileSites file, int line) {
    Explanation explanation = Explanations.at(file, line, Fixtures.DEFAULT).get(0);
    return explanation.marks().stream().map(Related::label).toList();
  }

  @Test
  void otherLinesHaveNone() throws IOException {
    for (int line : new int[] {-1, 0, 1, 100_000}) {
      assertEquals(List.of(), at("quiet.go", line));
    }
  }

  private static List<Explanation> at(String name, int line) throws IOException {
    Path file = Fixtures.ROOT.resolve("testdata/rules").resolve(name);
    return Explanations.at(Fixtures.analyse(file), line, Fixtures.DEFAULT);
  }
}
