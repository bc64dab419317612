package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static noalias.cli.Project.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import noalias.cli.Project.Result;
import noalias.finding.Rule;
import noalias.rules.Rules;
import noalias.terminal.Layout;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest extends ProjectTest {
  private static final String DEEP = "a/very/deep/目录/that/goes/on/and/on/for/quite/a/while/";

  @BeforeEach
  void useATerminal() {
    project.terminal = true;
    project.write("a.go", QUIET).write("z.go", NAMED_RESULT);
  }

  @Test
  void showsTheSourceAndTheFixOfAWarning() {
    assertContains(project.run().out(), "\033[1;33m^^^^^^\033[0m");
    project.environment.put("NO_COLOR", "1");
    String out = project.run().out();
    assertContains(
        out, "  6 |             hits = append(hits, x)\n    |                    ^^^^^^");
    assertContains(out, "    = fix: ");
    assertFalse(out.contains("\033"));
  }

  @Test
  void notesFollowTheWarningsAndLoseNoWord() {
    project.environment.putAll(Map.of("NO_COLOR", "1", "COLUMNS", "50"));
    String shown = project.run("--all", "--disable=preallocate-bound").out();
    project.terminal = false;
    String notes = project.run("--all", "--disable=preallocate-bound", "a.go").out();

    assertTrue(shown.startsWith("z.go:6:11: warning: "), shown);
    assertContains(notes, "a.go:22:6: note: ");
    assertTrue(shown.replaceAll("\\s+", " ").endsWith(notes.replaceAll("\\s+", " ")), shown);
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 60, 80, 140})
  void everyCommandFits(int columns) {
    String name = "とても長い名前".repeat(4);
    project.write(DEEP + "b.go", NAMED_RESULT.replace("hits", name)).write(DEEP + "c.go", QUIET);
    project.environment.put("COLUMNS", Integer.toString(columns));
    for (String command :
        List.of(
            "--all",
            "explain " + DEEP + "b.go:6",
            "explain named-result",
            "explain",
            "sites",
            "stats")) {
      Result result = project.run(command.split(" "));
      assertFalse(result.out().isEmpty(), command);
      for (String line : (result.out() + result.err()).lines().toList()) {
        assertTrue(Layout.width(line) <= columns, command + ": " + line);
      }
    }
  }

  @Test
  void aRulesPageLosesItsMarkdown() {
    for (Rule rule : Rules.all()) {
      String page = project.run("explain", rule.id()).out();
      assertFalse(page.contains("```") || page.contains(".md") || page.contains("# "), page);
    }
  }

  @Test
  void aPipeGetsWholeLinesWhateverTheTerminalsWidth() {
    project.terminal = false;
    Result whole = project.run("--all");
    project.environment.put("COLUMNS", "40");
    assertEquals(whole, project.run("--all"));
  }
}
