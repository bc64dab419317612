package noalias.packaging;

import static noalias.packaging.Throwaway.ROOT;
import static noalias.packaging.Throwaway.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("conformance")
class ActionTest {
  private static final Path EXAMPLE = ROOT.resolve(".github/examples/code-scanning.yml");

  /** What setup-go has the runner turn into an error. */
  private static final Pattern SETUP_GO_MATCHER = Pattern.compile("\\.go:(\\d+:\\d+:)? ");

  @TempDir Path temp;
  private Path workspace;

  @BeforeEach
  void createWorkspace() throws Exception {
    workspace = temp.resolve("work space");
    Throwaway.write(
        Throwaway.module(workspace.resolve("go")).resolve("odd.go"), Throwaway.NAMED_RESULT);
    Throwaway.stageAll(workspace);
  }

  @Test
  void workflowsPassActionlint() throws Exception {
    new TestProcess(ROOT, "actionlint").run().expect(0);
    new TestProcess(ROOT, "actionlint", EXAMPLE).run().expect(0);
  }

  /** actionlint reads action.yml, and checks the inputs given to it, only for a local action. */
  @Test
  void exampleFitsTheAction() throws Exception {
    Files.copy(ROOT.resolve("action.yml"), workspace.resolve("action.yml"));
    String local = Files.readString(EXAMPLE).replaceAll("uses: \\S+/noalias@\\S+", "uses: ./");
    assertContains(local, "uses: ./");
    Throwaway.write(workspace.resolve(".github/workflows/example.yml"), local);

    new TestProcess(workspace, "actionlint").run().expect(0);
  }

  @Test
  void docsShowTheExample() throws Exception {
    assertContains(Files.readString(ROOT.resolve("docs/github.md")), Files.readString(EXAMPLE));
  }

  @Test
  void annotatesWritesSarifAndSummarizes() throws Exception {
    String log = action().with("SARIF_FILE", "out dir/noalias.sarif").run().expect(1).out();

    assertContains(log, "::warning ");
    assertContains(log, "file=go/odd.go");
    assertContains(Files.readString(workspace.resolve("out dir/noalias.sarif")), "\"go/odd.go\"");
    assertContains(Files.readString(temp.resolve("summary.md")), "named-result");
  }

  @Test
  void warningsMayPassButUncheckedCodeFails() throws Exception {
    TestProcess lenient = action().with("FAIL_ON_WARNINGS", false).with("ANNOTATIONS", false);
    assertContains(lenient.run().expect(0).out(), "odd.go:6:10:\twarning: ");

    Throwaway.write(workspace.resolve("go/broken/broken.go"), "package broken\nfunc (");
    lenient.run().expect(2);
  }

  @Test
  void everyFindingOfEveryModuleCanBeFoundAtItsOwnLevel() throws Exception {
    Path notes = Throwaway.module(workspace.resolve("go/notes"));
    Throwaway.write(notes.resolve(".noalias.toml"), "[levels]\nnamed-result = 'note'\n");
    for (int i = 0; i < 12; i++) {
      Throwaway.write(notes.resolve("p" + i + "/n.go"), Throwaway.NAMED_RESULT);
    }
    String log = action().run().expect(1).out();
    String summary = Files.readString(temp.resolve("summary.md"));

    for (int i = 0; i < 12; i++) {
      assertContains(log, "notes/p" + i + "/n.go:6:10:\tnote: ");
      assertContains(summary, "| note | `go/notes/p" + i + "/n.go:6` |");
    }
    assertContains(log, "checked 13 files");
    assertContains(summary, "checked 13 files");
    assertFalse(log.contains("::notice "), log);
    assertFalse(SETUP_GO_MATCHER.matcher(log).find(), log);
    assertContains(action().with("ANNOTATIONS", "all").run().out(), "::notice ");
  }

  @Test
  void theRecipeForNewCodeWorksOnAPullRequestAndOnAPush() throws Exception {
    String recipe = Throwaway.recipe("docs/github.md", "### Only new code");
    String flag = recipe.substring(recipe.indexOf("--new"), recipe.indexOf("${{"));
    String start = Throwaway.commitAll(workspace);
    Throwaway.write(workspace.resolve("go/base/b.go"), Throwaway.NAMED_RESULT);
    String base = Throwaway.commitAll(workspace);
    Throwaway.git(workspace, "checkout", "--detach", start);
    Throwaway.write(workspace.resolve("go/topic/t.go"), Throwaway.NAMED_RESULT);
    String topic = Throwaway.commitAll(workspace);
    // A pull request is checked out as a merge into its base.
    Throwaway.git(workspace, "checkout", "--detach", base);
    Throwaway.git(workspace, "merge", "--no-gpg-sign", "--no-edit", topic);

    assertEquals(List.of("go/topic/t.go"), annotatedWith(flag + base));
    assertEquals(List.of("go/base/b.go", "go/topic/t.go"), annotatedWith(flag + start));
    assertEquals(3, annotatedWith(flag + "0".repeat(40)).size());
    assertEquals(3, annotatedWith("--new-from-rev  --tests").size());
  }

  @Test
  void aJvmThatCannotStartFailsALenientStep() throws Exception {
    action().with("FAIL_ON_WARNINGS", false).with("_JAVA_OPTIONS", "-Xmx1k").run().expect(2);
  }

  @Test
  void theRecipeForReviewdogReportsTheChangedLines() throws Exception {
    Throwaway.git(
        workspace, "update-ref", "refs/remotes/origin/main", Throwaway.commitAll(workspace));
    TestProcess recipe =
        new TestProcess(
                workspace.resolve("go"),
                "sh",
                "-c",
                Throwaway.recipe("docs/github.md", "## reviewdog"))
            .with("PATH", ROOT.resolve("bin") + ":" + System.getenv("PATH"));
    assertEquals("", recipe.run().expect(0).out());

    Throwaway.write(workspace.resolve("go/topic/t.go"), Throwaway.NAMED_RESULT);
    Throwaway.commitAll(workspace);
    assertContains(recipe.run().expect(1).out(), "topic/t.go:6:10: ");
  }

  @Test
  void inputsStayText() throws Exception {
    action().with("PATTERNS", "$(>ran) `>ran` ;>ran").run().expect(2);

    assertFalse(Files.exists(workspace.resolve("go/ran")));
    for (String line : Files.readAllLines(ROOT.resolve("action.yml"))) {
      if (line.contains("${{")) {
        assertEquals("", line.replaceAll(" *([A-Z_]+|working-directory): \\$\\{\\{ \\S+ }}", ""));
      }
    }
  }

  private List<String> annotatedWith(String flags) throws Exception {
    String log = action().with("FLAGS", flags).with("SUMMARY", false).run().expect(1).out();
    return Pattern.compile("::warning file=([^,]*)")
        .matcher(log)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /** The step of action.yml, as the runner starts it with the default inputs. */
  private TestProcess action() {
    return new TestProcess(workspace.resolve("go"), ROOT.resolve("bin/support/action"))
        .with("GITHUB_WORKSPACE", workspace)
        .with("GITHUB_STEP_SUMMARY", temp.resolve("summary.md"))
        .with("PATTERNS", "")
        .with("FLAGS", "")
        .with("SARIF_FILE", "")
        .with("ANNOTATIONS", true)
        .with("SUMMARY", true)
        .with("FAIL_ON_WARNINGS", true);
  }
}
