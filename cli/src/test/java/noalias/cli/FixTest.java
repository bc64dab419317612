package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import noalias.cli.Project.Result;
import org.junit.jupiter.api.Test;

class FixTest extends ProjectTest {
  private static final String UNFIXABLE =
      "\nfunc Close(fs []func()) {\n\tfor _, f := range fs {\n\t\tdefer f()\n\t}\n}\n";

  @Test
  void fixesOnceAndReportsWhatRemainsAtItsNewLine() throws IOException {
    project.write("a.go", NAMED_RESULT + UNFIXABLE);

    Result result = project.run("--fix");

    String fixed = project.read("a.go");
    assertContains(fixed, "var hitsBuf []int");
    assertContains(result.err(), "applied 1 fix to 1 file");
    assertFindings(result, "a.go:15 defer-in-loop");
    assertEquals(1, result.status());
    assertEquals(project.run(), project.run("-fix"));
    assertEquals(fixed, project.read("a.go"));
  }

  @Test
  void keepsTheByteOrderMarkAndTheLineEnds() throws IOException {
    project.write("a/a.go", NAMED_RESULT).write("b/b.go", windows(NAMED_RESULT));
    assertEquals(0, project.run("--fix").status());
    assertEquals(windows(project.read("a/a.go")), project.read("b/b.go"));
  }

  @Test
  void leavesWhatIsSuppressedOrDisabled() throws IOException {
    String suppressed = NAMED_RESULT.replace("func Odd", "//nolint\nfunc Kept");
    project.write("a.go", NAMED_RESULT + suppressed.replace("package p\n", ""));
    assertEquals("", project.run("--diff", "--disable", "named-result").out());
    project.run("--fix");
    assertContains(project.read("a.go"), "var hitsBuf []int");
    assertTrue(project.read("a.go").endsWith(suppressed.replace("package p\n", "")));
  }

  @Test
  void diffChangesNothingAndNamesFilesFromTheRepositoryRoot() throws IOException {
    project.write(".git", "").write("sub/a.go", NAMED_RESULT);
    project.directory = project.root.resolve("sub");

    Result result = project.run("-fix", "-diff");

    assertTrue(result.out().startsWith("diff --git a/sub/a.go b/sub/a.go\n"), result.out());
    assertContains(result.out(), "\n+\tvar hitsBuf []int\n");
    assertEquals(1, result.status());
    assertEquals(NAMED_RESULT, project.read("sub/a.go"));
  }

  @Test
  void checksAndFixesABufferWithoutTouchingTheDisk() throws IOException {
    project.write("a.go", "package p\n");
    project.stdin = NAMED_RESULT;
    assertFindings(project.run("--stdin-filename", "a.go"), "a.go:6 named-result");
    assertFindings(project.run("--stdin-filename", "new/b.go", "-"), "new/b.go:6 named-result");
    assertContains(project.run("--stdin-filename", "a.go", "--fix").out(), "var hitsBuf []int");
    assertEquals("package p\n", project.read("a.go"));
  }

  @Test
  void echoesABufferThatCannotBeFixed() {
    project.stdin = NAMED_RESULT + "func (";
    Result result = project.run("--stdin-filename", "a.go", "--fix");
    assertEquals(project.stdin, result.out());
    assertEquals(2, result.status());
  }

  private static String windows(String text) {
    return "\uFEFF" + text.strip().replace("\n", "\r\n");
  }
}
