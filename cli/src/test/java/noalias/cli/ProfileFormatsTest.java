package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import noalias.terminal.Layout;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How each command shows the profile of testdata/hot. */
class ProfileFormatsTest extends ProjectTest {
  private static final Path HOT = Path.of(System.getProperty("noalias.root"), "testdata/hot");
  private static final String PROFILE = "--profile=" + HOT.resolve("hot.pprof");

  @BeforeEach
  void copyFixture() throws IOException {
    for (String name : List.of("go.mod", "locals.go", "fields.go", "makers.go")) {
      project.write(name, Files.readString(HOT.resolve(name)));
    }
  }

  /** The first object of the output. */
  private JsonNode json(String... arguments) throws IOException {
    return new ObjectMapper().readTree(project.run(arguments).out());
  }

  @Test
  void everyCommandShowsTheSameFigures() throws IOException {
    JsonNode worst = json(PROFILE, "--json");
    JsonNode profile = worst.get("profile");
    assertEquals(
        profile, json(PROFILE, "--format=sarif").at("/runs/0/results/0/properties/profile"));
    assertContains(project.run("sites", PROFILE, "--json").out(), profile.get("sizes").toString());
    String place = worst.get("file").asText() + ":" + worst.get("line");
    String explanation = project.run("explain", PROFILE, place).out();
    assertContains(explanation, "array size");
    assertContains(
        explanation, " outgrown, " + Math.round(100 * profile.get("share").asDouble()) + "%");
  }

  @Test
  void theCensusAddsUpTheSites() throws IOException {
    double outgrown = 0;
    double notLocal = 0;
    for (String line : project.run("sites", PROFILE, "--json").out().lines().toList()) {
      JsonNode site = new ObjectMapper().readTree(line);
      double bytes = site.at("/profile/outgrown").asDouble();
      outgrown += bytes;
      notLocal += site.at("/causes/0/id").asText().equals("not-local") ? bytes : 0;
    }
    JsonNode census = json("stats", PROFILE, "--json").get("profile");
    assertTrue(notLocal > 0);
    assertEquals(outgrown, census.get("outgrown").asDouble(), outgrown / 100);
    assertEquals(notLocal, census.at("/causes/not-local/outgrown").asDouble(), notLocal / 100);
    double saved = census.get("saved").asDouble();
    assertTrue(saved > 0 && saved <= census.at("/saved-if/all-three").asDouble(), census::toString);
    for (String format : List.of("text", "markdown", "html")) {
      assertContains(project.run("stats", PROFILE, "--format", format).out(), "Cause, in bytes");
    }
  }

  @Test
  void aTerminalGetsHistogramsThatFit() {
    project.terminal = true;
    project.environment.put("COLUMNS", "60");
    String out = project.run(PROFILE).out() + project.run("stats", PROFILE).out();
    assertContains(out, "array size");
    out.lines().forEach(line -> assertTrue(Layout.width(line) <= 60, line));
  }
}
