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
    assertTrue(text.matches("size `out`: `a\\.a\\..*….*\\.last` is inlined"), text);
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
