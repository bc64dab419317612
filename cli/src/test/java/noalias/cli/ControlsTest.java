package noalias.cli;

import org.junit.jupiter.params.provider.CsvSource;
import java.nio.file.Files;
import java.io.IOException;
import noalias.config.Key;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import static org.junit.jupiter.api.Assertions.assertEquals;

import static noalias.cli.Project.NAMED_RESULT;
import static noalias.cli.Project.QUIET;

/** {@code --quiet}, {@code --freeing=false} and levels. */
class ControlsTest extends ProjectTest {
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
    project.write("a.go", NAMED_RESULT).write("b.go", QUIET);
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
