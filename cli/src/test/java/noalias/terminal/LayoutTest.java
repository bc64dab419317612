package noalias.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import noalias.terminal.Style.Ink;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private static final List<String> PIECES = List.of("a", "word", " ", "名", "e\u0301", "✅", "😀");

  @Test
  void measuresColumnsNotCharacters() {
    assertEquals(4, Layout.width("名前"));
    assertEquals(1, Layout.width("e\u0301"));
    assertEquals(2, Layout.width("\u1112\u1161\u11AB"));
    assertEquals(5, Layout.width("✅😀✓"));
    assertEquals(4, Layout.width(Style.COLOURED.paint(Ink.NOTE, "note")));
  }

  @Test
  void wrapsAtSpacesAndIndentsWhatFollows() {
    assertEquals(List.of("one two", "  three", "  four"), Layout.wrap("one two three four", 8, 2));
    assertEquals(List.of(""), Layout.wrap("", 8));
  }

  @Test
  void anyTextFitsAndLosesOnlySpaces() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      String text = randomText(random);
      int width = 4 + random.nextInt(30);
      String painted = Style.COLOURED.paint(Ink.NOTE, text) + " end";
      List<String> lines = Layout.wrap(painted, width, random.nextInt(40));
      assertEquals(painted.replace(" ", ""), String.join("", lines).replace(" ", ""));
      for (String line : lines) {
        assertFits(line, width);
      }
      assertFits(Layout.cut(text, width), width);
      assertFits(Layout.cutStart(text, width), width);
      assertEquals(Layout.width(text) <= width, Layout.cut(text, width).equals(text));
    }
  }

  private static void assertFits(String line, int width) {
    assertTrue(Layout.width(line) <= width, line);
    assertFalse(line.matches("[ …]*\u0301.*"), "an accent has lost its letter: " + line);
  }

  private static String randomText(Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(40); i > 0; i--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }
}
