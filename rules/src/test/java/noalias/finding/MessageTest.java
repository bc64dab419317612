package noalias.finding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MessageTest {
  private static final List<String> PIECES = List.of("a", "name.", "$1", "\\", "`", "名", "𝒳");

  @Test
  void longCodeGivesWayAndTheWordsStay() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      String action = "reserve " + code(random) + " elements in " + code(random);
      String text = new Message(action, "it grows by allocating and copying").toString();

      assertTrue(text.length() <= Message.LONGEST, text);
      assertTrue(StandardCharsets.UTF_8.newEncoder().canEncode(text), text);
      assertEquals(
          "reserve X elements in X: it grows by allocating and copying",
          text.replaceAll("`[^`]*`", "X"));
    }
  }

  @Test
  void aShortNameStaysWholeBesideALongOne() {
    String text = new Message("size `out`", "`" + "a.".repeat(90) + "last` is inlined").toString();
    assertTrue(text.matches("size `out`: `…(a\\.)+last` is inlined"), text);
  }

  @Test
  void codeIsCutBetweenItsWords() {
    assertEquals(
        "`len(…Terms)+len(row.keys)`", cutTo(27, "len(backIndexEntry.Terms)+len(row.keys)"));
    assertEquals("`…Split(…)`", cutTo(16, "strings.Split(line, separator)"));
    assertEquals("`len(first)+len(second)…`", cutTo(30, "len(first)+len(second)+len(third)"));
  }

  private static String cutTo(int width, String code) {
    String words = "w".repeat(Message.LONGEST - width);
    return new Message(words + Message.code(code)).toString().substring(words.length());
  }

  @Test
  void aShorterReasonIsTriedBeforeCodeIsCut() {
    String action = "size `" + "a.".repeat(60) + "out`";
    assertEquals(
        action + ": it grows", new Message(action, "word ".repeat(9), "it grows").toString());
  }

  @Test
  void aReasonThatCannotFitIsLeftOutWhole() {
    assertEquals("size `out`", new Message("size `out`", "word ".repeat(40)).toString());
  }

  private static String code(Random random) {
    StringBuilder code = new StringBuilder("x");
    random.ints(random.nextInt(90), 0, PIECES.size()).forEach(i -> code.append(PIECES.get(i)));
    return Message.code(code.toString());
  }
}
