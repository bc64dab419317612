package noalias.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import noalias.site.FileSites;
import noalias.source.SourceText;
import org.junit.jupiter.api.Test;

/** A file's other text sees its own declarations, and those of its siblings. */
class ReanalysisTest {
  private static final String LOOP =
      """

      func grow(n int, e element) []element {
        var s []element
        for range n { s = append(s, e) }
        return s
      }
      """;

  private static List<String> after(String declarations) {
    FileSites before = Analyses.of("type element int" + LOOP);
    assertEquals(List.of("freed"), Analyses.outcomes(before));
    byte[] text = ("package verdicts\n" + declarations).getBytes(UTF_8);
    return Analyses.outcomes(
        before.reanalysis().apply(new SourceText(before.source().text().path(), text)));
  }

  @Test
  void theSameNamesHaveTheirNewMeaning() {
    assertEquals(List.of("missed pointer-elements"), after("type element *int" + LOOP));
  }

  @Test
  void newNamesAreSeenAndOldOnesAreGone() {
    assertEquals(
        List.of("missed pointer-elements"), after("type word string\ntype element word" + LOOP));
    assertEquals(List.of("unknown unresolved"), after(LOOP));
  }
}
