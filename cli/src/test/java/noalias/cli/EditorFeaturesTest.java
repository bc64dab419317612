package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static noalias.cli.Project.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditorFeaturesTest extends EditorFixture {
  private static final String VERSIONS = "'workspace':{'workspaceEdit':{'documentChanges':true}}";

  private JsonNode actions(String only) throws IOException {
    return editor.ask(
        "codeAction", "a.go", ",'context':{'diagnostics':[],'only':['" + only + "']}");
  }

  @ParameterizedTest
  @CsvSource({"utf-16, 19", "utf-8, 22"})
  void aDiagnosticHasItsBlockersAndTheClientsColumns(String encoding, int column)
      throws IOException {
    JsonNode reply = editor.initialize("'general':{'positionEncodings':['" + encoding + "']}", "");
    assertEquals(encoding, reply.at("/result/capabilities/positionEncoding").asText());
    editor.open("new dir/[é].go", NAMED_RESULT.replace("hits = ", "/*é😀*/  hits = "));
    JsonNode diagnostic = editor.diagnostics("new dir/[é].go").get(0);
    assertEquals("named-result", diagnostic.get("code").asText());
    assertEquals(5, diagnostic.at("/range/start/line").asInt());
    assertEquals(column, diagnostic.at("/range/start/character").asInt());
    assertEquals(2, diagnostic.at("/relatedInformation/0/location/range/start/line").asInt());
  }

  @Test
  void hintsGiveEachVerdictUntilTheyAreTurnedOff() throws IOException {
    editor.initialize("", "");
    editor.open("a.go", QUIET + "func D(f func()) {\n\tfor {\n\t\tdefer f()\n\t}\n}\n");
    assertEquals(
        List.of("freed", "missed: pointer elements", "missed: not local", "heap"),
        editor.hints("a.go"));
    editor.tell(
        "workspace/didChangeConfiguration", "{'settings':{'noalias':{'inlayHints':false}}}");
    assertEquals(List.of(), editor.hints("a.go"));
    editor.tell(
        "workspace/didChangeConfiguration",
        "{'settings':{'noalias':{'inlayHints':null,'profile':''}}}");
    assertEquals(4, editor.hints("a.go").size());
    assertFalse(editor.heard.toString().contains("showMessage"));
  }

  @Test
  void withoutFreeingNeitherHintsNorHoversSpeakOfIt() throws IOException {
    editor.initialize("", ",'initializationOptions':{'freeing':false}");
    editor.open("a.go", QUIET + "func D(f func()) { defer f() }\n");
    assertEquals(List.of("open-coded"), editor.hints("a.go"));
    String hover = editor.ask("hover", "a.go", ",'position':{'line':5,'character':8}").toString();
    assertContains(hover, "to a larger array");
    assertFalse(hover.contains("free"), hover);
  }

  @Test
  void settingsOverrideTheFileAndOutlastThoseOfOtherServers() throws IOException {
    project.write(".noalias.toml", "disable = ['named-result']");
    editor.initialize("", ",'initializationOptions':{'enable':['named-result']}");
    editor.tell("workspace/didChangeConfiguration", "{'settings':{'gopls':{}}}");
    editor.open("a.go", NAMED_RESULT);
    assertEquals(1, editor.diagnostics("a.go").size());
  }

  @Test
  void hoverExplainsAndKeepsCodeFromTurningIntoMarkdown() throws IOException {
    editor.initialize("'textDocument':{'hover':{'contentFormat':['markdown']}}", "");
    editor.open("a.go", NAMED_RESULT.replace("hits", "_hi_"));
    JsonNode hover = editor.ask("hover", "a.go", ",'position':{'line':5,'character':12}");
    assertContains(hover.at("/contents/value").asText(), ": `_hi_` is a named result");
    assertTrue(editor.ask("hover", "a.go", ",'position':{'line':5,'character':3}").isNull());
  }

  @Test
  void fixesAreTheCommandLinesAndNameTheirVersion() throws IOException {
    editor.initialize(VERSIONS, "");
    project.write("a.go", NAMED_RESULT).run("--fix");
    for (String kind : List.of("quickfix", "source.fixAll")) {
      editor.open("a.go", NAMED_RESULT);
      int version = editor.edit("a.go", 0, 0, "");
      JsonNode change = actions(kind).at("/0/edit/documentChanges/0");
      assertEquals(version, change.at("/textDocument/version").asInt());
      editor.apply("a.go", change.get("edits"));
      assertEquals(project.read("a.go"), editor.texts.get("a.go"));
      editor.awaitRules("a.go");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void ignoreHereSilencesTheFinding(String end) throws IOException {
    editor.initialize(VERSIONS, "");
    editor.open("a.go", NAMED_RESULT.replace("\n", end));
    JsonNode offered = actions("quickfix");
    editor.apply("a.go", offered.get(offered.size() - 1).at("/edit/documentChanges/0/edits"));
    assertContains(
        editor.texts.get("a.go"), "\t\t\t//noalias:ignore named-result" + end + "\t\t\thits");
    assertEquals(0, editor.diagnostics("a.go").size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", "// A licence.\r\n\r\n/* c */ "})
  void ignoreHereBesideThePackageClauseCoversOneLine(String start) throws IOException {
    String body = "(xs []int) { for _, x := range xs { defer println(x) } }";
    String first = start + "package p; func F" + body;
    String rest = "\r\nfunc G" + body + "\r\n";
    editor.initialize(VERSIONS, "");
    editor.open("a.go", first + rest);
    editor.apply("a.go", actions("quickfix").at("/0/edit/documentChanges/0/edits"));
    assertEquals(first + " //noalias:ignore defer-in-loop" + rest, editor.texts.get("a.go"));
    assertEquals(1, editor.diagnostics("a.go").size());
  }

  @Test
  void ignoreHereIsNotWrittenIntoAString() throws IOException {
    editor.initialize("", "");
    editor.open("a.go", NAMED_RESULT.replace("hits = ", "println(`\n`); hits = "));
    assertEquals(1, editor.diagnostics("a.go").size());
    assertFalse(actions("quickfix").toString().contains("noalias:ignore"));
  }

  @Test
  void aSyntaxErrorIsLeftToGopls() throws IOException {
    editor.initialize("", "");
    editor.open(
        "a.go",
        NAMED_RESULT.replace("\nfunc", "\nfunc Typing(s []int) {\n\ts = append(s,\n}\n\nfunc"));
    assertEquals(List.of("named-result"), editor.diagnostics("a.go").findValuesAsText("code"));
    assertEquals(1, editor.diagnostics("a.go").size());
    assertEquals(0, actions("source.fixAll").size());
  }
}
