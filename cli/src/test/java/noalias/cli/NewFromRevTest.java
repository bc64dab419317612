package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.cli.Project.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("conformance")
class NewFromRevTest extends ProjectTest {
  private static final String CHANGED = NAMED_RESULT.replace("(hits, x)", "(hits, -x)");
  private static final String APPEND = "a/append.go:6 named-result";

  @BeforeEach
  void commitOldCode() throws Exception {
    project.environment.put("PATH", System.getenv("PATH"));
    for (String name : List.of("append", "blocker", "elsewhere", "moved", "odd \"name\"")) {
      project.write("src/" + name.substring(0, 1) + "/" + name + ".go", NAMED_RESULT);
    }
    git("init", "--initial-branch=main");
    git("config", "diff.noprefix", "true");
    git("config", "diff.renames", "false");
    git("config", "color.ui", "always");
    commit();
    project.directory = project.root.resolve("src");
  }

  @Test
  void reportsWhatAChangeTouches() throws Exception {
    assertFindings(project.run("--new-from-rev", "HEAD"));
    project.write("src/a/append.go", CHANGED);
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
  void aCauseCountsEvenIfTheFindingDoesNotNameIt() throws Exception {
    project.write("src/n/n.go", Project.NEVER_FREED);
    commit();
    project.write("src/n/n.go", Project.NEVER_FREED.replace("println()", "print()"));
    assertFindings(project.run("--new-from-rev", "HEAD"));
    project.write("src/n/n.go", Project.NEVER_FREED.replace("= same(x)", "= same(x + x)"));
    assertFindings(project.run("--new-from-rev", "HEAD"), "n/n.go:7 preallocate");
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GIT_LITERAL_PATHSPECS=1",
        "GIT_GLOB_PATHSPECS=1",
        "GIT_NOGLOB_PATHSPECS=1",
        "GIT_DIR=ROOT/.git",
        "GIT_DIR=.git GIT_INDEX_FILE=.git/index",
        "GIT_DIR=ROOT/.git GIT_WORK_TREE=.",
        "GIT_DIR=ROOT/.git GIT_WORK_TREE=ROOT"
      })
  void whatAHookInheritsChangesNothing(String variables) {
    for (String variable : variables.split(" ", -1)) {
      String[] parts = variable.replace("ROOT", project.root.toString()).split("=", 2);
      project.environment.put(parts[0], parts[1]);
    }
    project.write("src/a/append.go", CHANGED).write("src/n/new.go", NAMED_RESULT);
    assertFindings(project.run("--new-from-rev", "HEAD"), APPEND, "n/new.go:6 named-result");
  }

  @Test
  void aWorkTreeMayBeKnownByVariablesAlone() throws Exception {
    Path repository = Files.move(project.root.resolve(".git"), project.root.resolveSibling("bare"));
    project.environment.put("GIT_DIR", repository.toString());
    project.environment.put("GIT_WORK_TREE", project.root.toString());
    project.write("src/a/append.go", CHANGED);
    assertFindings(project.run("--new-from-rev", "HEAD"), APPEND);
  }

  @Test
  void beforeTheFirstCommitOrPushAllIsNew() throws Exception {
    assertEquals(5, project.run("--new-from-merge-base", "0".repeat(40)).findings().size());
    git("checkout", "--orphan", "fresh");
    assertEquals(5, project.run("--new-from-rev", "HEAD").findings().size());
  }

  @Test
  void aSubmoduleIsComparedWithTheCommitThatTheOldTreeNames() throws Exception {
    project.write("src/sub/old/old.go", NAMED_RESULT);
    git("-C", "sub", "init");
    commitIn("sub");
    git("add", "sub");
    assertFindings(project.run("--new-from-rev", "HEAD"), "sub/old/old.go:6 named-result");

    commit();
    project.write("src/sub/c/committed.go", NAMED_RESULT);
    commitIn("sub");
    project.write("src/sub/u/untracked.go", NAMED_RESULT);
    assertFindings(
        project.run("--new-from-rev", "HEAD"),
        "sub/c/committed.go:6 named-result",
        "sub/u/untracked.go:6 named-result");
  }

  @Test
  void theMergeBaseIgnoresWhatTheOtherBranchDidSince() throws Exception {
    git("branch", "topic");
    project.write("src/b/blocker.go", "package p\n").write("src/t/theirs.go", CHANGED);
    commit();
    git("checkout", "topic");
    project.write("src/a/append.go", CHANGED);
    commit();

    assertFindings(project.run("--new-from-rev", "main"), APPEND, "b/blocker.go:6 named-result");
    assertFindings(project.run("--new-from-merge-base", "main"), APPEND);
    git("merge", "--no-commit", "main");
    assertFindings(project.run("--new-from-merge-base", "main"), APPEND);
  }

  @Test
  void eitherFlagReplacesEitherKey() throws Exception {
    project.write(".noalias.toml", "new-from-merge-base = 'main'\n");
    git("checkout", "-b", "topic");
    project.write("src/a/append.go", CHANGED);
    commit();

    assertFindings(project.run(), APPEND);
    assertContains(project.run("--new-from-rev", "HEAD").err(), "nothing was checked");
    assertEquals(5, project.run("--new-from-rev=").findings().size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"origin/main", "main", "main~1", "HEAD~1", "v1.0", "COMMIT"})
  void aShallowCloneIsToldWhatToFetch(String name) throws Exception {
    git("branch", "topic");
    git("commit", "--allow-empty", "-m", "Only on main");
    git("tag", "v1.0");
    String commit = Files.readString(project.root.resolve(".git/refs/heads/main")).strip();
    git("checkout", "topic");
    project.write("src/a/append.go", CHANGED);
    commit();
    project.directory = project.root.resolveSibling("shallow");
    Files.createDirectory(project.directory);
    git("clone", "--depth=1", project.root.toUri().toString(), ".");
    String revision = name.replace("COMMIT", commit);

    Result result = project.run("--new-from-merge-base", revision);
    assertEquals(2, result.status());
    git(result.err().replaceAll("(?s).*\"git (.*)\".*", "$1").replace("'", "").split(" ", -1));
    assertEquals(1, project.run("--new-from-merge-base", revision).status(), result.err());
  }

  @Test
  void outsideARepositoryItFails() throws Exception {
    Files.move(project.root.resolve(".git"), project.root.resolveSibling("gone"));
    assertEquals(2, project.run("--new-from-rev", "HEAD").status());
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "../linked"})
  @Timeout(30)
  void anEditorFollowsACommit(String tree) throws Exception {
    project.directory = project.root;
    git("worktree", "add", "../linked");
    String file = tree + "/src/a/append.go";
    project.write(tree + "/go.mod", "module m\n\ngo 1.26\n").write(file, CHANGED);
    project.write(tree + "/.noalias.toml", "new-from-rev = 'HEAD'\n");
    EditorClient editor = new EditorClient(project);
    editor.initialize("", "");
    editor.open(file, CHANGED);
    editor.awaitRules(file, "named-result");
    commitIn(tree);
    editor.awaitRules(file);
    editor.close();
  }

  private void commit() throws Exception {
    commitIn(".");
  }

  private void commitIn(String directory) throws Exception {
    git("-C", directory, "add", "--all");
    git("-C", directory, "commit", "-m", "Change");
  }

  private void git(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of("git", "-c", "user.name=t", "-c", "user.email=t@example.com"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(project.directory.toFile());
    builder.environment().clear();
    Process process = builder.redirectErrorStream(true).start();
    List<String> output = process.inputReader().lines().toList();
    assertEquals(0, process.waitFor(), String.join("\n", output));
  }
}
