package noalias.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import noalias.source.SourceText;
import noalias.terminal.Excerpt.Mark;
import noalias.terminal.Style.Ink;
import org.junit.jupiter.api.Test;

class SnippetTest {
  private static Mark mark(String source, String word, String label) {
    int start = source.substring(0, source.indexOf(word)).getBytes(UTF_8).length;
    return new Mark(
        start, start + word.getBytes(UTF_8).length, label, Ink.NOTE, word.equals("append"));
  }

  private static String render(String source, List<Mark> marks) {
    return render(source, marks, 80);
  }

  private static String render(String source, List<Mark> marks, int width) {
    SourceText text = new SourceText(Path.of("a.go"), source.getBytes(UTF_8));
    return String.join("\n", new Snippet(text, Style.PLAIN, width).rows(marks)) + "\n";
  }

  @Test
  void hangsLabelsBelowWideCharactersAndTabs() {
    String source = "var 名前 []int\r\n\r\n\r\n\t名前 = append(名前, f(1), g())\r\n";
    assertEquals(
        """
          1 | var 名前 []int
            |     ---- declared
        ...
          4 |     名前 = append(名前, f(1), g())
            |            ^^^^^^       ----  --- g is inlined
            |            |            |
            |            |            f is inlined
            |            missed
        """,
        render(
            source,
            List.of(
                mark(source, "append", "missed"),
                mark(source, "g()", "g is inlined"),
                mark(source, "f(1)", "f is inlined"),
                mark(source, "名前", "declared"))));
  }

  @Test
  void showsOnlyTheSurroundingsInALongLine() {
    String source = "é".repeat(100_000) + " append " + "é".repeat(100_000);
    List<String> rows = render(source, List.of(mark(source, "append", ""))).lines().toList();
    assertTrue(rows.get(0).length() < 100, rows.get(0));
    assertEquals(rows.get(0).indexOf("append"), rows.get(1).indexOf("^^^^^^"));
    assertFalse(rows.get(0).contains("\uFFFD"));
  }

  @Test
  void anySpansOfAnyTextFitKeepTheirLabelsAndEmitNoControlCharacter() {
    List<String> pieces = List.of("a", " ", "\t", "\n", "\r\n", "\r", "\033[2J", "名", "\u202E");
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      StringBuilder source = new StringBuilder();
      for (int i = random.nextInt(40); i > 0; i--) {
        source.append(pieces.get(random.nextInt(pieces.size())).repeat(1 + random.nextInt(30)));
      }
      int size = source.toString().getBytes(UTF_8).length;
      List<Mark> marks = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        int start = random.nextInt(size + 1);
        int end = start + random.nextInt(size - start + 1);
        marks.add(new Mark(start, end, "label" + i, Ink.NOTE, i == 0));
      }
      int width = 24 + random.nextInt(100);
      String shown = render(source.toString(), marks, width);
      assertTrue(shown.lines().allMatch(row -> Layout.width(row) <= width), width + "\n" + shown);
      assertTrue(marks.stream().allMatch(mark -> shown.contains(mark.label())), shown);
      assertTrue(shown.chars().allMatch(c -> c == '\n' || (c >= ' ' && c != 0x202E)), shown);
    }
  }
}
