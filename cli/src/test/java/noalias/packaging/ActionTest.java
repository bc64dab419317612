package noalias.packaging;

import static noalias.packaging.Scratch.ROOT;
import static noalias.packaging.Scratch.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("conformance")
class ActionTest {
  private static final Path EXAMPLE = ROOT.resolve(".github/examples/code-scanning.yml");

  @TempDir Path temp;
  private Path workspace;

  @BeforeEach
  void createWorkspace() throws Exception {
    workspace = temp.resolve("work space");
    Scratch.write(Scratch.module(workspace.resolve("go")).resolve("odd.go"), Scratch.NAMED_RESULT);
    Scratch.stageAll(workspace);
  }

  @Test
  void workflowsPassActionlint() throws Exception {
    new Command(ROOT, "actionlint").run().expect(0);
    new Command(ROOT, "actionlint", EXAMPLE).run().expect(0);
  }

  /** actionlint reads action.yml, and checks the inputs given to it, only for a local action. */
  @Test
  void exampleFitsTheAction() throws Exception {
    Files.copy(ROOT.resolve("action.yml"), workspace.resolve("action.yml"));
    String local = Files.readString(EXAMPLE).replaceAll("uses: \\S+/noalias@\\S+", "uses: ./");
    assertContains(local, "uses: ./");
    Scratch.write(workspace.resolve(".github/workflows/example.yml"), local);

    new Command(workspace, "actionlint").run().expect(0);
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
    Command lenient = action().with("FAIL_ON_WARNINGS", false).with("ANNOTATIONS", false);
    assertContains(lenient.run().expect(0).out(), "odd.go:6:10: ");

    Scratch.write(workspace.resolve("go/broken/broken.go"), "package broken\nfunc (");
    lenient.run().expect(2);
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

  /** The step of action.yml, as the runner starts it with the default inputs. */
  private Command action() {
    return new Command(workspace.resolve("go"), ROOT.resolve("bin/support/action"))
        .with("GITHUB_WORKSPACE", workspace)
        .with("GITHUB_STEP_SUMMARY", temp.resolve("summary.md"))
        .with("PATTERNS", "./...")
        .with("FLAGS", "")
        .with("SARIF_FILE", "")
        .with("ANNOTATIONS", true)
        .with("SUMMARY", true)
        .with("FAIL_ON_WARNINGS", true);
  }
}
