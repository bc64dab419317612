package noalias.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NamesTest {
  private static final List<String> LETTERS = List.of("a", "b", "_", "1", "é", "語");

  /** More names than the cache has slots, of lengths on both sides of what it keeps. */
  @Test
  void noNameIsTakenForAnother() {
    Random random = new Random(15);
    for (int i = 0; i < 100_000; i++) {
      StringBuilder name = new StringBuilder();
      for (int left = 1 + random.nextInt(10); left > 0; left--) {
        name.append(LETTERS.get(random.nextInt(LETTERS.size())));
      }
      byte[] bytes = ("(" + name + ")").getBytes(UTF_8);
      assertEquals(name.toString(), Names.of(bytes, 1, bytes.length - 1));
    }
  }
}
