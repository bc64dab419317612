package noalias.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class MarkdownTest {
  @Test
  void aSentenceKeepsItsCodeSpansAndNoOtherMarkup() {
    assertEquals("reuse `m[*k]`, not `<b>`.", Markdown.sentence("reuse `m[*k]`, not `<b>`."));
    for (String message :
        List.of("ask @a of `b`", "a ` b", "`a``b`", "a `` b", "see www.a.b", "<b>")) {
      assertEquals(Markdown.code(message), Markdown.sentence(message));
    }
  }
}
