package noalias.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ¶ is a line end and ‸ marks where the error must point. */
class SyntaxErrorTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '§',
      textBlock =
          """
          f(a‸¶) => unexpected newline in an argument list, expected a comma or )
          f(a‸] => unexpected ] in an argument list, expected a comma or )
          f(b[0:]‸{}) => unexpected { in an argument list, expected a comma or )
          f(a, ‸, b) => unexpected comma, expected an expression
          x := T{1‸¶} => unexpected newline in a composite literal, expected a comma or }
          x := ‸; => unexpected semicolon, expected an expression
          x := a + ‸) => unexpected ), expected an expression
          x ‸y => unexpected name y at the end of a statement, expected ; or newline or }
          a, b‸++ => unexpected ++, expected = or :=
          if x {}¶‸else {} => unexpected keyword else, expected a statement or }
          if x {} else ‸y => unexpected name y, expected { or if
          if ‸{} => unexpected {, expected a condition
          if x = 1 ‸{} => unexpected {, expected ; and a condition; an assignment is not a condition
          for x := range y‸¶{} => unexpected newline, expected {
          switch x { ‸f() } => unexpected name f, expected case or default or }
          switch x { case 1‸¶} => unexpected newline, expected :
          defer f‸¶ => unexpected newline, expected ( since go and defer take a function call
          x‸.1 => unexpected number .1 at the end of a statement, expected ; or newline or }
          x.‸type => unexpected keyword type, expected a name
          y := x.(‸type) => unexpected keyword type, expected a type; .(type) can only end the header of a switch
          var x‸¶ => unexpected newline, expected a type or =
          var ‸1 => unexpected number 1, expected a name
          var m map[K]‸¶ => unexpected newline, expected a type
          type T struct { a int‸, b int } => unexpected comma in a struct type, expected ; or newline or }
          var f func(a int, b‸) => unexpected ), expected a type
          var f func(a ‸...int, b int) => only the final parameter can have ...
          var f func(a, b ‸...int) => only the final parameter can have ...
          var f func() (‸...int) => only the final parameter can have ...
          x = ‸"abc¶ => string not terminated, expected " before the end of the line
          x = ‸`abc => raw string not terminated, expected `
          ‸/* abc => comment not terminated, expected */
          x = ‸'ab' => a rune literal must hold exactly one character
          x = "‸\\q" => unknown escape sequence
          x = "‸\\x4" => this escape sequence needs 2 hexadecimal digits
          x = "‸\\400" => octal escape above 255
          x = '‸\\ud800' => escape is not a Unicode code point
          x = ‸089 => invalid digit 9 in octal number
          x = ‸0x => number has no digits
          x = ‸0x1.8 => a hexadecimal fraction needs a p exponent
          x = ‸1e+ => exponent has no digits
          x = 1‸__0 => _ must separate successive digits
          x = a ‸? b : c => invalid character U+003F '?'
          x = ‸“a” => invalid character U+201C, a curly quotation mark; use a straight one
          x = "‸\uFEFF" => a byte order mark (U+FEFF) is allowed only at the start of a file
          f()¶‸<<<<<<< HEAD¶g()¶=======¶>>>>>>> b => unresolved merge conflict marker
          f(a +¶‸=======¶b) => unresolved merge conflict marker
          """)
  void inAFunction(String body, String message) {
    inAFile("package p¶func f() {¶" + body + "¶}¶", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '§',
      textBlock =
          """
          ‸ => unexpected end of file, expected the package clause
          ‸func f() {} => unexpected keyword func, expected the package clause
          package ‸"p" => unexpected string, expected the package's name
          package p; import ‸1 => unexpected number 1, expected an import path in quotes
          package p; import fmt‸¶ => unexpected newline, expected an import path in quotes
          package p; var x T; ‸import "a" => unexpected keyword import; imports must come before other declarations
          package p; ‸x := 1 => unexpected name x outside a function, expected func, type, var or const
          package p; func f()¶‸{} => unexpected { outside a function, expected func, type, var or const
          package p; func f() {}‸} => unexpected } after a declaration, expected ; or newline
          package p; func (a T, ‸b U) f() => unexpected name b in a receiver, expected )
          package p¶func f() {¶if x {¶g()¶‸ => unexpected end of file; the { on line 3 is not closed
          package p¶var x = f(a‸ => unexpected end of file; the ( on line 2 is not closed
          package p¶var x =‸ => unexpected end of file, expected an expression
          """)
  void inAFile(String marked, String message) {
    String source = marked.replace('¶', '\n');
    var error = SampleSources.read(SampleSources.text(source.replace("‸", ""))).error();
    assertEquals("syntax error: " + message, error.getMessage());
    assertEquals(source.indexOf('‸'), error.offset());
  }

  @Test
  void bytesThatAreNotText() {
    String invalid = "2:4: syntax error: invalid UTF-8 encoding; Go source must be saved as UTF-8";
    assertEquals(invalid, error("package p\n// \351t\351".getBytes(ISO_8859_1)));
    assertEquals(invalid, error("package p\n// \300\200".getBytes(ISO_8859_1)));
    assertEquals(invalid, error("package p\n// \355\240\200".getBytes(ISO_8859_1)));
    assertEquals(
        "2:3: syntax error: invalid NUL character", error("package p\n//\0".getBytes(ISO_8859_1)));
    assertEquals(
        "1:1: this is a binary file, not Go source", error("\177ELF\2\0\0".getBytes(ISO_8859_1)));
    assertEquals(
        "1:1: the file is UTF-16; Go source must be saved as UTF-8",
        error("package p".getBytes(UTF_16)));
  }

  private static String error(byte[] source) {
    return SampleSources.describeError(SampleSources.read(SampleSources.text(source)));
  }
}
