package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static noalias.cli.Project.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import noalias.cli.Project.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReportTest extends ProjectTest {
  @BeforeEach
  void writeSources() {
    project.write("a.go", NAMED_RESULT).write("sub/b.go", QUIET);
  }

  @Test
  void reportsWarningsAndCountsThem() {
    Result result = project.run();
    assertTrue(
        result.out().matches("a\\.go:6:11: warning: [^\n]+ \\(named-result\\)\n"), result.out());
    assertEquals(
        """
        noalias: runtimefreegc is a Go experiment that reuses the arrays that slices outgrow; try it with "noalias go test -bench ."
        noalias: checked 2 files: 1 warning (1 fixable with --fix)
        """,
        result.err());
    assertEquals(1, result.status());
    assertEquals(0, project.run("--exit-zero").status());
    assertEquals(1, project.run("-set_exit_status").status());
  }

  @Test
  void theFixesOfNotesAreNotCountedWithThoseOfWarnings() {
    project.write(".noalias.toml", "[levels]\nnamed-result = 'note'\nnot-local = 'warning'\n");
    assertContains(
        project.run("--enable", "not-local").err(),
        ": 1 warning and 1 note (1 fixable with --fix)\n");
  }

  @Test
  void allReportsEveryMiss() {
    Result result = project.run("--all");
    assertFindings(
        result,
        "a.go:6 named-result",
        "a.go:6 preallocate-bound",
        "sub/b.go:15 pointer-elements",
        "sub/b.go:15 preallocate-bound",
        "sub/b.go:22 not-local");
  }

  @Test
  void isSilentWhenAllIsWell() {
    project.write("clean/c.go", "package c\n");
    assertEquals(new Result(0, "", ""), project.run("./clean"));
  }

  @Test
  void reportsTheRestAfterASyntaxErrorOrAMissingFile() {
    project.write("bad/c.go", "package c\n\nfunc f( {\n");
    Result result = project.run("--exit-zero", "./...", "gone.go");
    assertFindings(result, "a.go:6 named-result");
    assertContains(result.err(), "\nbad/c.go:3:9: ");
    assertContains(result.err(), "noalias: gone.go: no such file");
    assertEquals(2, result.status());
  }

  @Test
  void writesJsonLines() {
    String json = project.run("-json").out();
    assertTrue(json.startsWith("{\"rule\":\"named-result\",\"level\":\"warning\",\"message\":\""));
    assertContains(
        json,
        """
        "file":"a.go","line":6,"column":11,"endLine":6,"endColumn":17,"function":"Odd",\
        "causes":[{"id":"named-result",\
        "file":"a.go","line":3,"column":21,"detail":"hits"}]\
        """);
    assertContains(json, "\"safe\":true,\"file\":\"a.go\",\"edits\":[{\"start\":");
    assertEquals(5, project.run("--format", "json", "--all").out().lines().count());
  }

  @Test
  void jsonHasTheCausesThatAFindingDidNotNeed() {
    project.write("sized/b.go", Project.NEVER_FREED);
    assertContains(
        project.run("-json", "./sized").out(),
        "\"causes\":[{\"id\":\"inlined-call\",\"file\":\"sized/b.go\",\"line\":5,");
  }

  @Test
  void inliningPastTheLimitIsAnErrorOnlyWhereAFindingNeedsIt() {
    project
        .write("ints/a.go", Project.multiplying("int", "for len(s) < n { s = append(s, 1) }"))
        .write(
            "strings/a.go",
            Project.multiplying("string", "for _, x := range xs { s = append(s, x) }"));
    Result ints = project.run(".", "./ints");
    assertContains(ints.err(), "ints/a.go:2:1: cannot check F: inlining multiplies");
    assertFindings(ints, "a.go:6 named-result");
    assertEquals(2, ints.status());

    Result strings = project.run("./strings");
    assertFindings(strings, "strings/a.go:4 preallocate");
    assertEquals(0, strings.status());
  }

  @Test
  void annotatesFromTheRepositoryRoot() {
    project.write(".git", "").write("odd/a,b 100%.go", NAMED_RESULT);
    project.directory = project.root.resolve("odd");
    assertContains(
        project.run("--format", "github").out(),
        "::warning file=odd/a%2Cb 100%25.go,line=6,col=11,title=noalias (named-result)::");
  }

  @Test
  void writesPlainResultsToAFile() throws IOException {
    String expected = project.run().out();
    project.terminal = true;
    assertEquals("", project.run("--output", "out/report.txt").out());
    assertEquals(expected, project.read("out/report.txt"));
    assertRefused(
        project.run("--output", "a.go"), "--output a.go names Go source; choose another name");
  }

  @Test
  void namesTheExperimentOnlyIfAFindingNeedsIt() {
    project.write(
        "later/d.go",
        "package d\n\nfunc F(c chan func()) {\n\tfor f := range c {\n\t\tdefer f()\n\t}\n}\n");
    assertContains(project.run("./later").err(), "noalias: checked 1 file: ");
    assertFalse(project.run("./later").err().contains("GOEXPERIMENT"));
  }

  @Test
  void controlCharactersStayText() {
    assertContains(project.run("\033[2J\n.go").err(), "\\x1b[2J\\n.go");
  }

  @Test
  void aClosedPipeIsNoErrorButAFullDiskIs() {
    assertEquals(new Result(0, "", ""), project.run(failing("Broken pipe"), "sites"));
    assertEquals(1, project.run(failing("Broken pipe")).status());
    assertRefused(
        project.run(failing("No space left on device"), "sites"),
        "cannot write the output: No space left on device");
  }

  private static OutputStream failing(String reason) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        throw new IOException(reason);
      }
    };
  }
}
