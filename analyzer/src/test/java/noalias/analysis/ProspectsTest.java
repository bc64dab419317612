package noalias.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import noalias.site.FileSites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProspectsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          true  # for range s { s = append(s, 1) }
          true  # for range s { s = (append)(s, 1) }
          true  # for ; ; s = append(s, 1) {}
          true  # _ = func() { for { s = append(s, 1) } }
          true  # s, t := append(s, 1), s; _ = t
          true  # for range s { defer f(s) }
          true  # L: defer f(s); goto L
          false # s = append(s, 1)
          false # for range s {}; s = append(s, 1)
          false # for range s { f(append(s, 1)) }
          false # defer f(s); for range s {}
          """)
  void onlyWhatCanGiveAFindingIsAnalysed(boolean analysed, String body) {
    assertEquals(analysed, !analyse("func f(s []int) { " + body + " }").declarations().isEmpty());
  }

  @Test
  void aSyntaxErrorBesideASiteIsTheErrorOfItsFile() {
    FileSites file = analyse("func f(s []int) { s = append(s, 1) 2 }; func g() { append 3 }");
    assertNotNull(file.source().error());
    assertEquals(1, file.failures().size());
  }

  private static FileSites analyse(String declarations) {
    byte[] text = ("package verdicts; " + declarations).getBytes(UTF_8);
    return Analyses.of(Analyses.MODULE.resolve("prospects/a.go"), text, false);
  }
}
