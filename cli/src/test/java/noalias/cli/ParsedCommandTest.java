package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import noalias.command.Arguments;
import noalias.command.CommandException;
import noalias.command.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParsedCommandTest {
  private static final Option FIX = Option.toggle("--fix", "");
  private static final Option TAGS = Option.valued("--tags", "TAG", "");

  private static ParsedCommand parse(String line) {
    return ParsedCommand.of(List.of(line.split(" ")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-fix -tags a,b x", "x --tags=a,b --fix", "-tags=a -fix=true x --tags b -fix"})
  void takesOneDashOrTwoInAnyOrder(String line) {
    Arguments arguments = parse(line).arguments();
    assertTrue(arguments.isOn(FIX));
    assertEquals(List.of("a", "b"), arguments.words(TAGS));
    assertEquals(List.of("x"), arguments.operands());
  }

  @Test
  void falseTurnsOffWhatIsOnByDefault() {
    assertFalse(parse("--fix=false").arguments().isOn(FIX, true));
    assertTrue(parse("x").arguments().isOn(FIX, true));
  }

  @Test
  void takesValuesAndOperandsLiterally() {
    Arguments arguments = parse("--tags ${user.home} @x - --fix true 'y' -- -fix.go").arguments();
    assertEquals("${user.home}", arguments.value(TAGS));
    assertEquals(List.of("@x", "-", "true", "'y'", "-fix.go"), arguments.operands());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "stats sites | STATS | | sites",
        "-tags sites stats x | STATS | sites | x",
        "--tags=a stats --tags b x | STATS | b | x",
        "sites --tags sites x | SITES | sites | x",
        "--tags version x | | version | x",
        "-- stats | | | stats",
        "x stats | | | x stats",
        "x stats --fix | | | x stats",
      })
  void onlyTheFirstOperandNamesACommand(
      String line, Subcommand subcommand, String tags, String operands) {
    ParsedCommand parsed = parse(line);
    assertEquals(subcommand, parsed.subcommand());
    assertEquals(tags, parsed.arguments().value(TAGS));
    assertEquals(operands, String.join(" ", parsed.arguments().operands()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "--fxi | unknown flag --fxi; did you mean --fix?",
        "x -fxi=1 | unknown flag -fxi=1; did you mean --fix?",
        "-z | unknown flag -z; see --help",
        "--hook doctor | unknown flag --hook; see --help",
        "sites --tets | unknown flag --tets; did you mean --tests?",
        "doctor x | unexpected argument \"x\"",
        "--format jsno | unknown format \"jsno\"; did you mean \"json\"?",
        "sites --format xml | unknown format \"xml\"; choose from text, json",
        "--tags | Missing required parameter for option '--tags' (TAG,...)",
      })
  void explainsBadUsage(String line, String message) {
    assertEquals(message, assertThrows(CommandException.class, () -> parse(line)).getMessage());
  }
}
