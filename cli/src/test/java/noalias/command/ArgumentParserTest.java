package noalias.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentParserTest {
  private static final Option FIX = Option.toggle("--fix", "");
  private static final Option TAGS = Option.valued("--tags", "TAG", "");
  private static final Option FORMAT = new Option("--format", "F", List.of("text", "json"), "");

  private final ArgumentParser parser =
      new ArgumentParser(
          new Command() {
            @Override
            public String operands() {
              return "[PATTERN...]";
            }

            @Override
            public List<Option> options() {
              return List.of(FIX, TAGS, FORMAT);
            }

            @Override
            public int run(Arguments arguments, Invocation invocation) {
              throw new AssertionError("parsing runs nothing");
            }
          });

  private Arguments parse(String line) {
    return parser.parse(List.of(line.split(" ")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-fix -tags a,b x", "x --tags=a,b --fix", "-tags=a -fix=true x --tags b -fix"})
  void takesOneDashOrTwoInAnyOrder(String line) {
    Arguments arguments = parse(line);
    assertTrue(arguments.isOn(FIX));
    assertEquals(List.of("a", "b"), arguments.words(TAGS));
    assertEquals(List.of("x"), arguments.operands());
  }

  @Test
  void falseTurnsOffWhatIsOnByDefault() {
    assertFalse(parse("--fix=false").isOn(FIX, true));
    assertTrue(parse("x").isOn(FIX, true));
  }

  @Test
  void takesValuesAndOperandsLiterally() {
    Arguments arguments = parse("--tags ${user.home} @x - -- -fix.go");
    assertEquals("${user.home}", arguments.value(TAGS));
    assertEquals(List.of("@x", "-", "-fix.go"), arguments.operands());
  }

  @Test
  void findsTheCommandAfterFlags() {
    assertEquals(3, parser.firstOperand(List.of("-tags", "sites", "--fix", "stats")));
    assertEquals(-1, parser.firstOperand(List.of("--", "stats")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "--fxi | unknown flag --fxi; did you mean --fix?",
        "-z | unknown flag -z; see --help",
        "--format jsno | unknown format \"jsno\"; did you mean \"json\"?",
        "--format xml | unknown format \"xml\"; choose from text, json",
        "--tags | Missing required parameter for option '--tags' (TAG)",
      })
  void explainsBadUsage(String line, String message) {
    assertEquals(message, assertThrows(CommandException.class, () -> parse(line)).getMessage());
  }
}
