package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import noalias.cli.Project.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of the whole command line share. */
abstract class ProjectTest {
  Project project;

  @BeforeEach
  void createProject(@TempDir Path scratch) {
    project = new Project(scratch);
  }

  static void assertContains(String text, String part) {
    assertTrue(text.contains(part), () -> "no \"" + part + "\" in:\n" + text);
  }

  static void assertFindings(Result result, String... findings) {
    assertEquals(List.of(findings), result.findings(), result.err());
  }

  static void assertRefused(Result result, String message) {
    assertEquals(new Result(2, "", "noalias: " + message + "\n"), result);
  }
}
