package noalias.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import noalias.source.SourceText;
import org.junit.jupiter.api.Test;

class LiteralsTest {
  @Test
  void interpretedStringsHaveEscapes() {
    assertArrayEquals(
        "\007\b\f\n\r\t\013\\\"AAé世😀".getBytes(UTF_8),
        unquote("\"\\a\\b\\f\\n\\r\\t\\v\\\\\\\"\\101\\x41\\u00e9世\\U0001F600\""));
    assertArrayEquals(new byte[] {-1, -1, 0}, unquote("\"\\xff\\377\\000\""));
  }

  @Test
  void rawStringsLoseOnlyCarriageReturns() {
    assertArrayEquals("a\\n\nb".getBytes(UTF_8), unquote("`a\\n\r\nb`"));
  }

  @Test
  void runesAreCodePoints() {
    assertEquals('a', rune("'a'"));
    assertEquals('\'', rune("'\\''"));
    assertEquals(0xFF, rune("'\\xff'"));
    assertEquals(0x1F600, rune("'😀'"));
    assertEquals(0x10FFFF, rune("'\\U0010FFFF'"));
  }

  private static byte[] unquote(String spelling) {
    SourceText text = new SourceText(Path.of("a.go"), spelling.getBytes(UTF_8));
    return Literals.unquote(
        text, new Expr.Literal(0, text.bytes().length, Expr.LiteralKind.STRING));
  }

  private static int rune(String spelling) {
    SourceText text = new SourceText(Path.of("a.go"), spelling.getBytes(UTF_8));
    return Literals.rune(text, new Expr.Literal(0, text.bytes().length, Expr.LiteralKind.RUNE));
  }
}
