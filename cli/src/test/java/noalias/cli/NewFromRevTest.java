package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import noalias.cli.Project.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("conformance")
class NewFromRevTest extends ProjectTest {
  @BeforeEach
  void commitOldCode() throws Exception {
    project.environment.put("PATH", System.getenv("PATH"));
    for (String name : List.of("append", "blocker", "elsewhere", "moved", "odd \"name\"")) {
      project.write("src/" + name.substring(0, 1) + "/" + name + ".go", NAMED_RESULT);
    }
    git("init");
    git("config", "diff.noprefix", "true");
    git("config", "diff.renames", "false");
    git("config", "color.ui", "always");
    git("add", ".");
    git("-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-m", "Old code");
    project.directory = project.root.resolve("src");
  }

  @Test
  void reportsWhatAChangeTouches() throws Exception {
    assertFindings(project.run("--new-from-rev", "HEAD"));
    project.write("src/a/append.go", NAMED_RESULT.replace("(hits, x)", "(hits, -x)"));
    project.write("src/b/blocker.go", NAMED_RESULT.replace("Odd", "Uneven"));
    project.write("src/e/elsewhere.go", "// Package p.\n" + NAMED_RESULT.replace("%2", "%3"));
    project.write("src/o/odd \"name\".go", NAMED_RESULT.replace("Odd", "Uneven"));
    project.write("src/u/untracked.go", NAMED_RESULT);
    git("mv", "m/moved.go", "m/renamed.go");
    assertFindings(
        project.run("--new-from-rev", "HEAD"),
        "a/append.go:6 named-result",
        "b/blocker.go:6 named-result",
        "o/odd \"name\".go:6 named-result",
        "u/untracked.go:6 named-result");
  }

  @Test
  void fixesOnlyNewCode() throws IOException {
    String old = NAMED_RESULT.replace("package p\n", "");
    project.write("src/a/append.go", NAMED_RESULT.replace("Odd", "New").replace("hits", "s") + old);
    assertEquals(0, project.run("--new-from-rev", "HEAD", "--fix").status());
    assertContains(project.read("src/a/append.go"), "var sBuf []int");
    assertContains(project.read("src/a/append.go"), old);
  }

  @Test
  void namesABadRevision() {
    Result result = project.run("--new-from-rev", "nowhere");
    assertContains(result.err(), "nowhere");
    assertEquals(2, result.status());
  }

  @Test
  void gitAppliesThePatchInASubdirectory() throws Exception {
    project.run("--diff", "--output", "fixes.patch");
    git("apply", "fixes.patch");
    assertEquals(new Result(0, "", ""), project.run());
  }

  private void git(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("git"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(project.directory.toFile());
    builder.environment().clear();
    Process process = builder.redirectErrorStream(true).start();
    List<String> output = process.inputReader().lines().toList();
    assertEquals(0, process.waitFor(), String.join("\n", output));
  }
}
