package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static noalias.cli.Project.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import noalias.config.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --quiet}, {@code --freeing=false} and levels. */
class ControlsTest extends ProjectTest {
  /** Its arrays are freed, and its length is known. */
  private static final String COUNTED =
      """
      package p

      func Squares(n int, take func([]int)) {
      \tvar s []int
      \tfor i := range n {
      \t\ts = append(s, i*i)
      \t}
      \ttake(s)
      }
      """;

  @Test
  void aLevelDecidesTheStatusAndWhatQuietShowsAndFixes() throws IOException {
    project.write("a.go", NAMED_RESULT).write(".noalias.toml", "[levels]\nnamed-result = 'note'");
    assertContains(project.run().out(), "a.go:6:11: note: ");
    assertEquals(0, project.run().status());
    assertFindings(project.run("--quiet", "--fix"));
    assertEquals(NAMED_RESULT, project.read("a.go"));

    project.write("a.go", QUIET);
    project.write(".noalias.toml", "quiet = true\nall = true\nlevels.not-local = 'warning'");
    assertFindings(project.run(), "a.go:22 not-local");
    assertEquals(1, project.run().status());
    assertContains(project.run("--quiet=false").out(), "(pointer-elements)");
  }

  @Test
  void withoutFreeingOnlyWhatPaysOnAnyToolchainIsLeft() {
    project.write("a.go", NAMED_RESULT).write("b.go", COUNTED);
    assertFindings(project.run("--freeing=false"), "b.go:6 preallocate");
    project.write(".noalias.toml", "freeing = false");
    assertContains(project.run().out(), "b.go:6:7: warning: ");
    assertContains(project.run("--freeing").out(), "(named-result)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "levels.spred = 'note' | did you mean \"spread\"?",
        "levels.spread = 'off' | to turn a rule off, use disable",
        "levels = 1 | levels must be a table",
        "exclude = ['{a'] | bad exclude pattern \"{a\": missing '}'",
      })
  void aBadSettingIsRefusedWithItsPlace(String toml, String complaint) {
    Project.Result result = project.write("a.go", QUIET).write(".noalias.toml", toml).run();
    assertContains(result.err(), ".noalias.toml:1:");
    assertContains(result.err(), complaint);
    assertEquals(2, result.status());
  }

  @Test
  void eachKeyIsAFlagOfTheReportAndInTheManual() throws IOException {
    String help = project.run("--help").out();
    String manual = Files.readString(Path.of("../docs/configuration.md"));
    for (Key key : Key.values()) {
      assertContains(help, " --" + key.id() + " ");
      assertContains(manual, "`" + key.id() + "`");
    }
  }
}
