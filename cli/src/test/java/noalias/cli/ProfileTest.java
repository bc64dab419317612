package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import noalias.cli.Project.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code --profile}, on a profile of testdata/hot that was recorded with -trimpath. */
class ProfileTest extends ProjectTest {
  private static final Path HOT = Path.of(System.getProperty("noalias.root"), "testdata/hot");
  private static final String PROFILE = "--profile=hot.pprof";

  /** Those that import nothing. */
  private static final List<String> FILES = List.of("locals.go", "fields.go", "makers.go");

  @BeforeEach
  void copyFixture() throws IOException {
    project.write(
        "../goroot/src/slices/slices.go",
        "package slices\n\nfunc Grow[S ~[]E, E any](s S, n int) S { return s }\n");
    project.write("go.mod", Files.readString(HOT.resolve("go.mod")));
    for (String name : FILES) {
      project.write(name, Files.readString(HOT.resolve(name)));
    }
    Files.copy(HOT.resolve("hot.pprof"), project.root.resolve("hot.pprof"));
  }

  private void edit(String name, UnaryOperator<String> change) throws IOException {
    project.write(name, change.apply(project.read(name)));
  }

  private Map<String, JsonNode> byFunction(String... flags) throws IOException {
    List<String> arguments = new ArrayList<>(List.of(PROFILE, "--json"));
    arguments.addAll(List.of(flags));
    Map<String, JsonNode> findings = new LinkedHashMap<>();
    for (String line : project.run(arguments.toArray(String[]::new)).out().lines().toList()) {
      JsonNode finding = new ObjectMapper().readTree(line);
      findings.put(finding.get("function").asText(), finding);
    }
    return findings;
  }

  private Map<String, Long> outgrown() throws IOException {
    Map<String, Long> bytes = new LinkedHashMap<>();
    byFunction().forEach((name, each) -> bytes.put(name, each.at("/profile/outgrown").asLong()));
    return bytes;
  }

  @Test
  void theWorstComeFirstAndCopiesNever() throws IOException {
    Map<String, JsonNode> findings = byFunction("--min-share=0");
    assertEquals(List.of("Long", "Known", "Most"), List.copyOf(findings.keySet()).subList(0, 3));
    assertFalse(findings.containsKey("Clone") || findings.containsKey("Once"));
    findings.values().forEach(each -> assertTrue(each.get("message").asText().length() <= 160));
    assertEquals(List.of("Long", "Known"), List.copyOf(byFunction("--min-share=5").keySet()));
  }

  @Test
  void bytesOfCodeThatIsGoneAreCounted() {
    // library.go is not there.
    assertTrue(project.run(PROFILE).err().matches("(?s).*could not place \\d\\.\\d MB.*"));
  }

  @Test
  void aSlightlyOlderProfileGivesTheSameFigures() throws IOException {
    Map<String, Long> before = outgrown();
    edit(
        "locals.go",
        text ->
            text.replace("package hot\n", "package hot\n" + "\n".repeat(50))
                .replace("\tvar out []", "\t// One.\n\t_ = 2\n\tvar out []"));
    project.write("moved.go", project.read("fields.go")).write("fields.go", "package hot\n");
    assertEquals(before, outgrown());
  }

  @Test
  void lineDirectivesAreFollowed() throws IOException {
    Map<String, Long> before = outgrown();
    // Far too many for the join to put down to an edit.
    String body = "func (b *Batch) Add(p Point) {\n";
    edit("fields.go", text -> text.replace(body, body + "\n".repeat(200) + "//line fields.y:10\n"));
    assertEquals(before, outgrown());
  }

  @Test
  void aProfileOfAnotherProgramIsRefused() {
    project.write("go.mod", "module example.com/other\n\ngo 1.26\n");
    Result result = project.run(PROFILE);
    assertEquals(2, result.status());
    assertContains(result.err(), "hot.pprof: cannot use the profile: it is of another program");
    assertContains(project.run("--profile=go.mod").err(), "not a pprof profile");
    assertContains(project.run("--profile=none").err(), "none: cannot read the profile");
    assertRefused(
        project.run(PROFILE, "--min-share=many"),
        "min-share is a percentage from 0 to 100, not many");
  }

  @Test
  void functionsOfTheSameNamesDoNotMakeItTheSameProgram() throws IOException {
    for (String name : FILES) {
      edit(name, text -> text.replaceAll("append\\(([\\w.]+), .*\\)", "$1"));
    }
    assertContains(project.run(PROFILE).err(), "it is of another program");
  }

  @Test
  void coldFindingsGoButDemandsStay() {
    project.write("cold.go", Project.NAMED_RESULT.replaceFirst("package \\w+", "package hot"));
    assertTrue(project.run().out().contains("cold.go"));
    assertFalse(project.run(PROFILE).out().contains("cold.go"));
    project.write(
        "cold.go",
        "package hot\n\nfunc cold(s []int) []int {\n\treturn append(s, 1) //noalias:mustfree\n}\n");
    assertTrue(project.run(PROFILE).out().strip().endsWith("(must-free)"));
  }

  @Test
  void profilesAddUpAndMayBeConfigured() throws IOException {
    long once = outgrown().get("Long");
    Files.copy(HOT.resolve("hot.pprof"), project.root.resolve("again.pprof"));
    assertEquals(
        2.0 * once,
        byFunction("--profile=again.pprof").get("Long").at("/profile/outgrown").asDouble(),
        1);
    project.write(".noalias.toml", "profile = [\"hot.pprof\"]\nmin-share = 20\n");
    assertFindings(project.run(), "locals.go:92 hot-append");
  }

  @Test
  void anIgnoreSuppressesTheFixAndIsNeverStale() throws IOException {
    edit("fields.go", text -> text.replace("b.rows, p)", "b.rows, p) //noalias:ignore hot-append"));
    assertFalse(project.run().out().contains("unused-ignore"));
    project.run(PROFILE, "--fix", "--unsafe-fixes");
    assertEquals(Files.readString(HOT.resolve("makers.go")), project.read("makers.go"));
  }

  @Test
  void onlyAKnownLengthIsSafe() throws IOException {
    byFunction()
        .forEach(
            (name, each) ->
                assertEquals(name.equals("Known"), each.at("/fix/safe").asBoolean(), name));
    assertContains(project.run(PROFILE, "--fix").err(), "applied 1 fix to 1 file");
  }

  @Test
  void fixesAreThoseOfTheGoldenFilesOnceAndForAll() throws IOException {
    for (String lineEnd : List.of("\n", "\r\n")) {
      for (String name : FILES) {
        project.write(name, Files.readString(HOT.resolve(name)).replace("\n", lineEnd));
      }
      for (int run = 0; run < 2; run++) {
        Result result = project.run(PROFILE, "--fix", "--unsafe-fixes");
        assertEquals(0, result.status());
        assertEquals(run > 0, result.out().contains("profile again"), result.out());
        for (String name : FILES) {
          assertEquals(
              Files.readString(HOT.resolve(name + ".golden")).replace("\n", lineEnd),
              project.read(name));
        }
      }
    }
  }

  @Test
  void anOldLanguageGetsNoSlicesPackage() throws IOException {
    project
        .write("go.mod", "module example.com/hot\n\ngo 1.20\n")
        .run(PROFILE, "--fix", "--unsafe-fixes");
    assertContains(
        project.read("locals.go"), "out = append(make([]string, 0, 2*len(out)), out...)");
    assertFalse(project.read("locals.go").contains("slices"));
  }

  @Test
  void aFieldWhoseNilCanBeSeenIsSizedAtItsFirstAppend() throws IOException {
    edit("fields.go", text -> text + "\nfunc (b *Batch) Rows() []Point { return b.rows }\n");
    project.run(PROFILE, "--fix", "--unsafe-fixes");
    assertContains(
        project.read("fields.go"), "\tif b.rows == nil {\n\t\tb.rows = make([]Point, 0, 64)\n");
    assertFalse(project.read("makers.go").contains("make("));
  }

  @Test
  void aSliceBehindAPointerIsFixedOnce() throws IOException {
    String body = "{\n\tp := &l.Lines\n\t*p = append(*p, line)\n}";
    edit("fields.go", text -> text.replace("{ l.Lines = append(l.Lines, line) }", body));
    project.run(PROFILE, "--fix", "--unsafe-fixes");
    assertEquals(
        1, project.read("fields.go").lines().filter(line -> line.contains("Grow(*p")).count());
  }

  @Test
  void aSliceThatStartsWithAnArrayGetsNoIdleTest() throws IOException {
    edit("locals.go", text -> text.replace("var nodes []*Node", "nodes := []*Node{nil}"));
    project.run(PROFILE, "--fix", "--unsafe-fixes");
    assertFalse(project.read("locals.go").contains("nodes == nil"));
  }

  @Test
  void aLiteralStaysInLine() throws IOException {
    edit("makers.go", text -> text.replace("name:  name,\n\t\tlimit: 100", "n: name"));
    edit("fields.go", text -> text.replace("name  string", "n     string"));
    project.run(PROFILE, "--fix", "--unsafe-fixes");
    assertContains(
        project.read("makers.go"), "\t\tn:    name,\n\t\trows: make([]Point, 0, 64),\n\t}");
  }

  @Test
  void reuseIsAdvisedWhereTheOwnerIsMade() throws IOException {
    assertContains(
        byFunction().get("Batch.Add").get("message").asText(),
        "reuse the Batch made at makers.go:5");
  }

  @Test
  void measureNeedsGo() {
    assertRefused(
        project.run("measure"),
        "measure needs the go command: install Go 1.26 or newer (https://go.dev/dl/)");
  }
}
