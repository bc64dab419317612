package noalias.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import noalias.syntax.Decl;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private static final String TOO_DEEP =
      "nested or chained more than 100000 levels deep, which is the limit";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          1 # _ =     # (                 # x   # )
          1 # _ =     # 'x +'             # x   # ''
          1 # _ =     # !                 # x   # ''
          2 # x       # .f()              # ''  # ''
          1 # _ = T   # {                 # ''  # }
          1 # var x   # []                # T   # ''
          1 # var x   # ' func()'         # ''  # ''
          1 # var x   # ' chan'           # ' T' # ''
          1 # ''      # L:                # ''  # ''
          1 # if x {} # else if f(); x {} # ''  # ''
          3 # ''      # func() {          # ''  # }()
          """)
  void depthIsLimited(int levelsEach, String first, String opening, String middle, String closing)
      throws Exception {
    int within = (GoParser.MAX_DEPTH - 10) / levelsEach;
    int beyond = GoParser.MAX_DEPTH + 1;
    String valid = function(first + opening.repeat(within) + middle + closing.repeat(within));
    String tooDeep = function(first + opening.repeat(beyond) + middle + closing.repeat(beyond));
    SampleSources.onDeepStack(
        () -> {
          SampleSources.valid(valid);
          assertEquals(TOO_DEEP, GoParser.skim(SampleSources.text(tooDeep)).error().getMessage());
          SourceFile outline = GoParser.outline(SampleSources.text(tooDeep));
          Decl.Func function = (Decl.Func) outline.declarations().get(0).parse();
          assertEquals(TOO_DEEP, assertThrows(SyntaxException.class, function::body).getMessage());
          return null;
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "+", "-", "*", "/", "%", "&", "|", "^", "<", ">", "==", "!=", "&&", "<<", ".", "&^"
      })
  void skimmingCountsEveryOperator(String operator) {
    String chain = function("_ = " + ("x" + operator).repeat(GoParser.MAX_DEPTH + 1) + "x");
    assertEquals(TOO_DEEP, GoParser.skim(SampleSources.text(chain)).error().getMessage());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          _ = T{   # '1: -x,'                       # }
          ''       # L: if f(); x {} else {};       # ''
          switch { # case x:                        # }
          """)
  void lengthIsNotDepth(String first, String item, String last) {
    SampleSources.valid(function(first + item.repeat(GoParser.MAX_DEPTH + 1) + last));
  }

  @Test
  void sizeIsLimited() {
    SourceFile file = GoParser.parse(SampleSources.text(new byte[GoParser.MAX_FILE_BYTES + 1]));
    assertEquals("the file is larger than 128 MiB, which is the limit", file.error().getMessage());
  }

  @Test
  void tokensAreLimited() {
    SourceFile file = GoParser.skim(SampleSources.text(function(";".repeat(GoParser.MAX_TOKENS))));
    assertEquals(
        "more than 30000000 tokens in one file, which is the limit", file.error().getMessage());
  }

  private static String function(String body) {
    return "package p; func f() { " + body + " }";
  }
}
