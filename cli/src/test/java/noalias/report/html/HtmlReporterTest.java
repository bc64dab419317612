package noalias.report.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import noalias.finding.Level;
import org.junit.jupiter.api.Test;

class HtmlReporterTest {
  @Test
  void drawsTheHistogramInProportionToItsBytes() throws IOException {
    String page = render("words");
    assertTrue(page.contains("<th scope=\"row\">64 B</th><td>1000</td><td>64 kB</td>"), page);
    assertTrue(page.contains("<rect class=\"part\" width=\"30.0%\""), page);
    assertTrue(page.contains("<rect class=\"rest\" width=\"60.0%\""), page);
    assertTrue(page.contains("70% of the slices end at 1-8, 30% at 9-16"), page);
  }

  @Test
  void noTextOfTheUsersChangesTheMarkup() throws IOException {
    List<String> pieces = List.of("<b>", "</code>", "<!--", "\"", "'", "&lt;", "\033", "名", "=");
    String markup = tags(render("words"));
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      StringBuilder words = new StringBuilder("a");
      for (int i = random.nextInt(8); i >= 0; i--) {
        words.append(pieces.get(random.nextInt(pieces.size())));
      }
      assertEquals(markup, tags(render(words.toString())));
    }
  }

  private static String render(String words) throws IOException {
    return Pages.render(List.of(Pages.finding("a.go", words, Level.WARNING, Pages.waste(words))));
  }

  private static String tags(String page) {
    return page.replaceAll(">[^<>]*<", "><");
  }
}
