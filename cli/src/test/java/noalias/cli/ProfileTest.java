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

  /** All the fixture's cases are one benchmark, of which each small one is a small share. */
  private static final String[] FIX_ALL = {PROFILE, "--min-share=0.005", "--fix", "--unsafe-fixes"};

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
  void noFixThatChangesBehaviourComesAlong() throws IOException {
    String zeros =
        """
        package hot

        func zeros(names []string) []string {
        \tout := make([]string, len(names))
        \tfor _, name := range names {
        \t\tout = append(out, name)
        \t}
        \treturn out
        }
        """;
    project.write("zeros.go", zeros);
    assertFalse(byFunction().get("zeros").hasNonNull("fix"));
    project.run(PROFILE, "--all", "--fix", "--unsafe-fixes");
    assertEquals(zeros, project.read("zeros.go"));
    project.run("--fix", "--unsafe-fixes");
    assertContains(project.read("zeros.go"), "make([]string, 0, len(names))");
  }

  @Test
  void explainSaysWhyThereIsNoFix() throws IOException {
    edit("fields.go", text -> text + "\nfunc (b *Batch) Room() int { return cap(b.rows) }\n");
    assertContains(
        project.run("explain", PROFILE, "fields.go:10").out().replaceAll("\\s+", " "),
        "there is no fix, as its capacity may matter at line 43");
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
    project.run(FIX_ALL);
    assertFalse(project.read("fields.go").contains("Grow(b.rows"));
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
        Result result = project.run(FIX_ALL);
        assertEquals(0, result.status());
        assertEquals(run > 0, result.out().contains("profile again"), result.out());
        for (String name : List.of("locals.go", "fields.go")) {
          assertEquals(
              Files.readString(HOT.resolve(name + ".golden")).replace("\n", lineEnd),
              project.read(name));
        }
      }
    }
  }

  @Test
  void anOldLanguageGetsNoSlicesPackage() throws IOException {
    project.write("go.mod", "module example.com/hot\n\ngo 1.20\n").run(FIX_ALL);
    assertContains(project.read("locals.go"), "out = append(make([]int, 0, len(in)), out...)");
    assertFalse(project.read("locals.go").contains("\"slices\""));
    assertFalse(project.read("locals.go").contains("slices."));
  }

  @Test
  void aFindingWithoutAFixSaysWhy() throws IOException {
    edit("fields.go", text -> text + "\nfunc (b *Batch) First() *Point { return &b.rows[0] }\n");
    Map<String, JsonNode> findings = byFunction("--min-share=0.01");
    assertContains(
        findings.get("Batch.Add").get("message").asText(),
        "there is no fix, as a pointer to an element is taken at line 43");
    assertEquals(43, findings.get("Batch.Add").at("/related/0/line").asInt());
    assertContains(
        findings.get("Stack.Push").get("message").asText(),
        "the size of its elements is not known");
    for (JsonNode finding : findings.values()) {
      String message = finding.get("message").asText();
      assertTrue(
          finding.has("fix") || message.matches("follow the advice.*|.*there is no fix, as .*"),
          message);
    }
  }

  @Test
  void aFunctionThatRecursesGetsNoLargeFrame() throws IOException {
    edit("locals.go", text -> text.replace("return seen[len(seen)/2]", "return Steps(seen[0])"));
    project.run(FIX_ALL);
    assertContains(project.read("locals.go"), "seen := make([]int, 0, 32)");
  }

  @Test
  void aTestDoesNotReadWhatTheAppendsOwnCallsPrepare() throws IOException {
    String set = "\nvar last *Batch\n\nfunc next(p Point) Point { last = new(Batch); return p }\n";
    edit(
        "fields.go",
        text ->
            text.replace("b.rows = append(b.rows, p)", "last.rows = append(last.rows, next(p))")
                + set);
    assertContains(
        byFunction("--min-share=0.01").get("Batch.Add").get("message").asText(),
        "cannot be rewritten safely");
  }

  @Test
  void anEditMustSaveMoreThanAFindingMustWaste() throws IOException {
    assertContains(
        byFunction().get("Batch.Add").get("message").asText(),
        "a guessed capacity saves too little");
  }

  @Test
  void aFixSaysWhatItsWorstLengthPays() throws IOException {
    assertEquals(
        "grow `b.rows` from 16 elements straight to 64; a slice of 17 elements may then allocate"
            + " 2.3 kB instead of 1.5 kB",
        byFunction("--min-share=0.01").get("Batch.Add").at("/fix/title").asText());
  }

  @Test
  void measureNeedsGo() {
    assertRefused(
        project.run("measure"),
        "measure needs the go command: install Go 1.26 or newer (https://go.dev/dl/)");
  }
}
