package noalias.packaging;

import static noalias.packaging.Throwaway.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real logs, through Microsoft's SARIF Multitool with its rules for GitHub. */
@Tag("conformance")
class SarifValidationTest {
  private static final String AWKWARD =
      """
      \uFEFFpackage p\r
      \r
      func Grow(in [][1]int, 表 map[[1]int]int) (数 []int) {\r
      \tfor i := range in {\r
      \t\t/* 😀 */ 数 = append(数, 表[[1]int{0}]+in[i][0])\r
      defer func() {}()\r
      \t}\r
      \treturn\r
      }\r
      \r
      func Stale() {} //noalias:ignore aliased nothing is here""";

  @TempDir Path temp;

  @Test
  void awkwardCodeFromASubdirectory() throws Exception {
    Path module = Throwaway.module(temp.resolve("repository/sub dir"));
    Throwaway.write(module.resolve("a/100% é#[1].go"), AWKWARD);
    Throwaway.write(module.resolve("b/odd.go"), Throwaway.NAMED_RESULT);
    Throwaway.stageAll(module.getParent());

    JsonNode run = validRun(module, "./...");

    assertFalse(run.findValues("fixes").isEmpty());
    assertFalse(run.findValues("relatedLocations").isEmpty());
    for (String uri : run.findValuesAsText("uri")) {
      assertTrue(Files.exists(module.resolveSibling(URI.create(uri).getPath())), uri);
    }
    List<String> rules = run.at("/tool/driver/rules").findValuesAsText("id");
    for (String rule : run.findValuesAsText("ruleId")) {
      assertTrue(rules.contains(rule), rule + " has no help");
    }
  }

  @Test
  void standardPackages() throws Exception {
    Path goroot =
        Path.of(new TestProcess(temp, "go", "env", "GOROOT").run().expect(0).out().strip());

    assertTrue(validRun(goroot.resolve("src"), "./go/...").get("results").size() > 100);
  }

  @Test
  void cleanCode() throws Exception {
    Path module = Throwaway.module(temp.resolve("clean"));
    Throwaway.write(module.resolve("p.go"), "package p\n");

    assertEquals("[]", validRun(module, "./...").get("results").toString());
  }

  @Test
  void validatorRejectsABadLog() throws Exception {
    Path log = Throwaway.write(temp.resolve("bad.sarif"), "{\"version\":\"2.1.0\",\"runs\":[{}]}");

    assertContains(errorsIn(log), "tool");
  }

  private JsonNode validRun(Path directory, String pattern) throws Exception {
    Path log = temp.resolve("noalias.sarif");
    TestProcess noalias =
        new TestProcess(
            directory, Throwaway.LAUNCHER, "--all", "--exit-zero", "--format=sarif", pattern);
    Files.writeString(log, noalias.run().expect(0).out());
    assertEquals("", errorsIn(log));
    return new ObjectMapper().readTree(log.toFile()).at("/runs/0");
  }

  /** The validator exits with 0 whatever it finds, so its own log is read. */
  private String errorsIn(Path log) throws Exception {
    Path verdict = temp.resolve("verdict.sarif");
    try (var policy = getClass().getResourceAsStream("multitool.xml")) {
      Files.copy(policy, temp.resolve("policy.xml"));
    }
    // Its wrapper passes the arguments through a shell, hence the inner quotes.
    String validate =
        "validate -c policy.xml -o verdict.sarif --level Error --rule-kind 'Sarif;Gh'";
    new TestProcess(temp, "sarif-multitool", validate, log.getFileName()).run().expect(0);
    JsonNode results = new ObjectMapper().readTree(verdict.toFile()).at("/runs/0/results");
    assertTrue(results.isArray());
    return results.isEmpty() ? "" : results.toPrettyString();
  }
}
