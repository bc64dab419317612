package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import noalias.cli.Project.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MonorepoTest extends ProjectTest {
  private static final String TAGGED = "//go:build extra\n\n" + NAMED_RESULT;

  @BeforeEach
  void addModule() {
    project.write("a/a.go", NAMED_RESULT);
    project.write("svc/go.mod", "module svc\n\ngo 1.26\n").write("svc/s.go", NAMED_RESULT);
  }

  @Test
  void onlyNoPatternChecksEveryModule() {
    assertFindings(project.run(), "a/a.go:6 named-result", "svc/s.go:6 named-result");
    assertFindings(project.run("./..."), "a/a.go:6 named-result");
    assertContains(project.run("./...").err(), "leaves out the module in svc;");
  }

  @Test
  void tagsAndTestsComeFromTheNearestConfigurationWhereverItRuns() {
    project.write(".noalias.toml", "disable = ['named-result']\n");
    project.write("svc/in/.noalias.toml", "tags = ['extra']\ntests = true\n");
    for (String directory : new String[] {"svc/in/p", "svc/out"}) {
      project.write(directory + "/t.go", TAGGED);
      project.write(directory + "/t_test.go", NAMED_RESULT.replace("Odd", "odd"));
    }
    String[] expected = {"svc/in/p/t.go:8 named-result", "svc/in/p/t_test.go:6 named-result"};

    assertFindings(project.run(), expected);
    assertFindings(project.run("./svc/..."), expected);
    assertFindings(
        project.run("--hook", "svc/in/p/t.go", "svc/in/p/t_test.go", "svc/out/t.go"), expected);
    project.directory = project.root.resolve("svc");
    assertFindings(
        project.run("svc/in/p"), "in/p/t.go:8 named-result", "in/p/t_test.go:6 named-result");
  }

  @Test
  void copiesAreFoundInTheModulesThatReplaceLeadsFrom() {
    String generic =
        NAMED_RESULT
            .replace("//go:noinline", "")
            .replace("Odd(xs []int) (hits []int)", "Odd[T ~int](xs []T) (hits []T)");
    project.write("svc/s.go", generic + "func Own(xs []int) []int { return Odd(xs) }\n");
    project.write("go.mod", "module m\ngo 1.26\nrequire svc v0.0.0\nreplace svc => ./svc\n");
    project.write(
        "a/a.go", "package a\nimport \"svc\"\nfunc F(xs []int) []int { return p.Odd(xs) }\n");
    String replaced = project.run("sites", "--copies").out();
    project.write("go.work", "go 1.26\nuse .\nuse ./svc\n");

    assertContains(replaced, "a/a.go:3:");
    assertEquals(
        project.run("sites", "--copies").out().lines().count(), replaced.lines().count(), replaced);
  }

  @Test
  void anExcludedModuleIsNotEvenRead() {
    project.write("svc/go.mod", "module {{.Name}} {{.Version}}\n");
    assertEquals(2, project.run().status());

    project.write(".noalias.toml", "exclude = ['svc']\n");
    assertEquals(1, project.run().status());
    assertEquals(new Result(0, "", ""), project.run("--hook", "svc/s.go"));
  }

  @Test
  void aFaultyConfigurationCostsOnlyItsOwnFiles() {
    project.write("svc/.noalias.toml", "tests = \n");
    Result result = project.run();

    assertFindings(result, "a/a.go:6 named-result");
    assertContains(result.err(), "svc/.noalias.toml");
    assertEquals(2, result.status());
  }

  @Test
  void aRunThatChecksNothingSaysWhy() {
    project.write("t/t_test.go", NAMED_RESULT);

    assertContains(
        project.run("--exclude", "*.go").err(), "nothing was checked: every file is excluded");
    assertContains(project.run("./t").err(), "nothing was checked: no file is in the build");
    assertContains(project.run("--disable", "all").err(), "nothing was checked: every rule");
  }

  @Test
  void aHookThatIsCalledAmissDoesNotPassInSilence() {
    assertContains(project.run("--hook").err(), "nothing was checked");
    assertContains(project.run("--hook", "m/a/a.go").err(), "nothing was checked");
    assertEquals(2, project.run("--hook", "go.mod", "\"\\303\\251.go\"").status());
    assertEquals(2, project.run("--hook", "a/a.go\nsvc/s.go").status());
    assertFindings(project.run("--hook", "./a/..."), "a/a.go:6 named-result");
    project.stdin = NAMED_RESULT;
    assertFindings(project.run("--hook", "--stdin-filename", "n.go"), "n.go:6 named-result");
  }
}
