package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import noalias.cli.Project.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What someone meets who is new to noalias, or to freeing. */
class WayInTest extends ProjectTest {
  @ParameterizedTest
  @ValueSource(strings = {"check", "run", "init"})
  void anotherLintersCommandIsExplainedUnlessItIsAPattern(String word) {
    project.write("a.go", NAMED_RESULT);
    Result mistaken = project.run(word, "./...");
    assertEquals(2, mistaken.status());
    assertContains(mistaken.err(), "there is no command \"" + word + "\"");

    project.write("go.mod", "module " + word + "\n\ngo 1.26\n");
    assertFindings(project.run(word), "a.go:6 named-result");
  }

  @Test
  void goVetIsLedToTheQuestionWhoseAnswerItShows() {
    assertEquals(new Result(0, "[]\n", ""), project.run("-flags"));
    assertContains(project.run("-V=full").err(), "not a tool for go vet -vettool");
  }

  @Test
  void onlyAToolchainThatDoesNotFreeIsPointedToNoaliasGo() {
    project.write("a.go", NAMED_RESULT).write("b.go", Project.QUIET);
    assertContains(project.run().err(), "noalias go test");
    assertContains(project.run("explain", "b.go:6").out(), "noalias go test");

    project.write(
        "../goroot/src/internal/buildcfg/zbootstrap.go",
        "const defaultGOEXPERIMENT = `runtimefreegc`\n");
    assertEquals(1, project.run().err().lines().count());
    assertFalse(project.run("explain", "b.go:6").out().contains("noalias go"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.go:6", "b.go:6", "b.go:15", "b.go:22", "c.go:7"})
  void withoutFreeingAnExplanationHasNoWordOfIt(String position) {
    project.write("a.go", NAMED_RESULT).write("b.go", Project.QUIET);
    project.write("c.go", Project.NEVER_FREED);
    String byFlag = project.run("explain", "--freeing=false", position).out();
    project.write(".noalias.toml", "freeing = false\n");

    assertEquals(byFlag, project.run("explain", position).out());
    assertContains(byFlag, "a larger");
    assertFalse(byFlag.matches("(?s).*(free|missed).*"), byFlag);
  }
}
