package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

/** The fields are those that GitLab's "Code Quality report format" requires. */
class GitlabTest extends ProjectTest {
  private static final String TWINS =
      """
      package p

      func Twice(s []int) []int {
      \ts = append(s, 1)
      \ts = append(s, 1)
      \treturn s
      }
      """;

  private JsonNode report() throws IOException {
    return new ObjectMapper().readTree(project.run("--all", "--format", "gitlab").out());
  }

  @Test
  void hasEveryRequiredFieldAndPathsFromTheRoot() throws IOException {
    String name = OS.WINDOWS.isCurrentOs() ? "sub/é a.go" : "sub/é \"a\".go";
    project.write(".git", "").write(name, NAMED_RESULT);
    project.directory = project.root.resolve("sub");
    JsonNode issue = report().get(0);
    assertTrue(issue.get("description").textValue().contains("hits"));
    assertEquals("named-result", issue.get("check_name").textValue());
    assertTrue(issue.get("fingerprint").textValue().matches("[0-9a-f]{32}"));
    assertEquals("minor", issue.get("severity").textValue());
    assertEquals(name, issue.at("/location/path").textValue());
    assertEquals(6, issue.at("/location/lines/begin").intValue());
  }

  @Test
  void aCleanRunIsAnEmptyArray() {
    project.write("a.go", "package p\n");
    assertEquals("[]\n", project.run("--format", "gitlab").out());
  }

  @Test
  void fingerprintsAreUniqueAndSurviveEditsElsewhere() throws IOException {
    project.write("a.go", TWINS).write("sub/a.go", TWINS);
    List<String> before = report().findValuesAsText("fingerprint");
    assertEquals(4, Set.copyOf(before).size());

    String edited = TWINS.replace("1)\n", " 1) // one\n").replace("\n", "\r\n\r\n");
    project.write("a.go", "\uFEFF// Package p moved down.\n" + edited);
    assertEquals(before, report().findValuesAsText("fingerprint"));
  }
}
