package noalias.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NeedleTest {
  private static SourceText text(String content) {
    return new SourceText(Path.of("a.go"), content.getBytes(UTF_8));
  }

  private static String draw(Random random, String alphabet, int length) {
    StringBuilder drawn = new StringBuilder();
    random.ints(length, 0, alphabet.length()).forEach(i -> drawn.append(alphabet.charAt(i)));
    return drawn.toString();
  }

  @Test
  void agreesWithAPlainSearch() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      String word = draw(random, "abé", 1 + random.nextInt(3));
      String content = draw(random, "abé .", random.nextInt(20));
      SourceText text = text(content);
      Needle needle = new Needle(word);
      assertEquals(content.contains(word), needle.occursIn(text), word + " in " + content);
      assertEquals(
          List.of(content.split("[ .]", -1)).contains(word),
          needle.isWordIn(text, 0, text.bytes().length),
          word + " in " + content);
    }
  }

  @Test
  void findsAWordLongerThanAStride() {
    String word = "b" + "a".repeat(300) + "c";
    for (int before = 0; before < 400; before++) {
      assertTrue(new Needle(word).occursIn(text("x".repeat(before) + word)));
    }
  }
}
