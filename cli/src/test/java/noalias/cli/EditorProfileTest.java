package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A profile of testdata/hot in the editor's settings. */
class EditorProfileTest extends EditorFixture {
  private static final Path HOT = Path.of(System.getProperty("noalias.root"), "testdata/hot");

  @BeforeEach
  void openAHotFile() throws IOException {
    for (String name : List.of("go.mod", "locals.go", "fields.go", "makers.go")) {
      project.write(name, Files.readString(HOT.resolve(name)));
    }
    editor.initialize("", ",'initializationOptions':{'profile':'hot.pprof'}");
    editor.open("locals.go", project.read("locals.go"));
  }

  private void record() throws IOException {
    Files.copy(HOT.resolve("hot.pprof"), project.root.resolve("hot.pprof"));
    editor.tell("workspace/didChangeWatchedFiles", "{'changes':[]}");
  }

  @Test
  void bytesAppearWithTheProfileAndFollowTheirAppends() throws IOException {
    assertContains(editor.hints("locals.go").toString(), "freed");
    assertContains(editor.heard.toString(), "hot.pprof: cannot read the profile");
    record();
    List<String> hints = editor.hints("locals.go");
    assertContains(hints.toString(), "B outgrown");
    editor.replace("locals.go", "package hot\n", "package hot\n" + "\n".repeat(50));
    assertEquals(hints, editor.hints("locals.go"));
  }

  @Test
  void theFindingsOfALargeProfileMoveWithAnEditAndThenCatchUp() throws IOException {
    StringBuilder source = new StringBuilder("package hot\n");
    ProfileWriter profile = new ProfileWriter(1);
    for (int i = 0; i < 60; i++) {
      source.append("func F%d(s []int) []int {\n\treturn append(s, %d)\n}\n".formatted(i, i));
      for (long size = 64; size <= 512; size *= 2) {
        profile.sample(
            size, i < 2 ? 10_000 : 1, "example.com/hot.F" + i + " many.go " + (3 * i + 3));
      }
    }
    project.write("many.go", source.toString());
    Files.write(project.root.resolve("hot.pprof"), profile.bytes());
    editor.open("many.go", source.toString());
    editor.tell("workspace/didChangeWatchedFiles", "{'changes':[]}");
    editor.awaitRules("many.go", "hot-append", "hot-append");

    editor.replace("many.go", "\treturn append(s, 0)", "\treturn s");
    editor.awaitRules("many.go", "hot-append");
    JsonNode moved = editor.published("many.go");
    assertEquals(editor.diagnostics("many.go"), moved);

    editor.replace("many.go", "\treturn s", "\treturn append(s, 0)");
    editor.awaitRules("many.go", "hot-append", "hot-append");
  }

  @Test
  void findingsAndFixesAreTheCommandLines() throws IOException {
    record();
    List<String> shown = new ArrayList<>();
    for (JsonNode diagnostic : editor.diagnostics("locals.go")) {
      shown.add("locals.go:" + (diagnostic.at("/range/start/line").asInt() + 1) + " hot-append");
    }
    List<String> reported = new ArrayList<>(project.run("--profile=hot.pprof").findings());
    reported.removeIf(finding -> !finding.startsWith("locals.go"));
    assertFalse(reported.isEmpty());
    assertEquals(Set.copyOf(reported), Set.copyOf(shown));

    JsonNode all =
        editor.ask("codeAction", "locals.go", ",'context':{'diagnostics':[],'only':['source']}");
    editor.apply("locals.go", all.at("/0/edit/changes").get(editor.uri("locals.go")));
    project.run("--profile=hot.pprof", "--fix");
    assertEquals(project.read("locals.go"), editor.texts.get("locals.go"));
  }
}
