package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorProtocolTest extends EditorFixture {
  private static int code(JsonNode reply) {
    return reply.at("/error/code").asInt();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{not json | -32700 | null",
        "`` | -32700 | null",
        "[1, 2] | -32700 | null",
        "{'jsonrpc':'2.0','method':'exit', | -32700 | null",
        "{'jsonrpc':'2.0','id':7} | -32600 | 7",
        "{'jsonrpc':'2.0','id':7,'method':'nonsense'} | -32601 | 7",
        "{'jsonrpc':'2.0','id':7,'method':'$/nonsense'} | -32601 | 7",
        "{'jsonrpc':'2.0','id':7,'method':'exit'} | -32601 | 7",
        "{'jsonrpc':'2.0','id':7,'method':'textDocument/hover'} | -32602 | 7",
        "{'jsonrpc':'2.0','id':7,'method':'textDocument/hover','params':{}} | -32600 | 7",
        "{'jsonrpc':'2.0','id':7,'method':'textDocument/hover','params':3} | -32700 | 7",
      })
  void aMalformedMessageGetsAnErrorAndTheServerGoesOn(String body, int code, String id)
      throws IOException {
    editor.initialize("", "");
    editor.sendBodies(body.replace('\'', '"'));
    JsonNode reply = editor.receive();
    assertEquals(code + " " + id, code(reply) + " " + reply.get("id"), reply.toString());
    assertTrue(editor.request("shutdown", "null").has("result"));
  }

  @Test
  void findsTheNextMessageAfterOneWithNoLength() throws IOException {
    editor.sendRaw("Content-Type: x\r\n\r\n{}");
    assertEquals(-32700, code(editor.receive()));
    assertTrue(editor.initialize("", "").has("result"));
  }

  @Test
  void aRequestForFixesThatAnEditOvertakesIsRefused() throws IOException {
    editor.initialize("", "");
    String file = "'textDocument':{'uri':'" + editor.uri("a.go") + "','version':9}";
    String start = "{'line':0,'character':0}";
    String range = "'range':{'start':%s,'end':%s}".formatted(start, start);
    String fixes =
        "{'jsonrpc':'2.0','id':%d,'method':'textDocument/codeAction','params':{%s,%s,"
            + "'context':{'diagnostics':[]}}}";
    editor.open("a.go", Project.NAMED_RESULT);
    // The server cannot answer until this test reads the long list of diagnostics.
    editor.open("b.go", "package p\n" + "//noalias:ignore\n\n".repeat(2000));
    editor.sendBodies(
        Stream.of(
                "{'jsonrpc':'2.0','id':7,'method':'textDocument/hover','params':"
                    + "{'textDocument':{'uri':'%s'},'position':%s}}"
                        .formatted(editor.uri("b.go"), start),
                fixes.formatted(8, file, range),
                "{'jsonrpc':'2.0','method':'textDocument/didChange','params':{%s,".formatted(file)
                    + "'contentChanges':[{'text':'package p'}]}}")
            .map(body -> body.replace('\'', '"'))
            .toArray(String[]::new));
    // More than a pipe holds, so the messages above have been taken in when this returns.
    editor.tell("$/padding", "{'x':'" + " ".repeat(200_000) + "'}");
    JsonNode reply = editor.receive();
    while (reply.path("id").asInt() != 8) {
      reply = editor.receive();
    }
    assertEquals(-32801, code(reply));
  }

  @Test
  void keepsToTheLifeCycle() throws IOException {
    assertEquals(-32002, code(editor.request("shutdown", "null")));
    editor.initialize("", "");
    assertEquals(-32600, code(editor.initialize("", "")));
    editor.request("shutdown", "null");
    assertEquals(-32600, code(editor.request("shutdown", "null")));
    editor.tell("exit", "null");
    assertEquals(0, editor.status.join());
  }

  @Test
  void endsWithItsClientsProcess() throws IOException {
    Process client = idleProcess();
    editor.initialize("", ",'processId':" + client.pid());
    try (EditorClient other = new EditorClient(project, "--clientProcessId=" + client.pid())) {
      other.initialize("", ",'processId':null");
      client.getOutputStream().close();
      assertEquals(1, editor.status.join());
      assertEquals(1, other.status.join());
    }
  }

  @Test
  void readsAHeaderInAnyCase() throws IOException {
    String body = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{}}";
    editor.sendRaw("content-length:" + body.length() + "\r\ncontent-type: x\r\n\r\n" + body);
    assertTrue(editor.receive().has("result"));
  }

  @Test
  void ignoresValuesThatItDoesNotKnow() throws IOException {
    JsonNode reply =
        editor.initialize(
            "'workspace':{'symbol':{'tagSupport':{'valueSet':[1,99]},'resolveSupport':{}},"
                + "'inlayHint':true,'workspaceEdit':{'failureHandling':7}},"
                + "'general':{'positionEncodings':['utf-7',null]},'future':[]",
            ",'trace':'compact','clientInfo':{}");
    assertEquals("utf-16", reply.at("/result/capabilities/positionEncoding").asText());
    editor.tell("workspace/didChangeConfiguration", "{'settings':null}");
    editor.tell("workspace/didChangeWatchedFiles", "{'changes':[{'uri':'x:y','type':9}]}");
    editor.open("a.go", Project.NAMED_RESULT);

    String foreign = "{'severity':0,'tags':[1,77],'message':{'kind':'markdown','value':''}}";
    String context = ",'context':{'diagnostics':[" + foreign + "],'triggerKind':5}";
    assertTrue(editor.ask("codeAction", "a.go", context).path(0).has("edit"));
  }

  @Test
  void takesLocalhostForThisMachine() throws IOException {
    editor.initialize("", "");
    String uri = editor.uri("a.go").replace("file://", "file://localhost");
    editor.tell(
        "textDocument/didOpen",
        "{'textDocument':{'uri':'%s','languageId':'go','version':1,'text':'%s'}}"
            .formatted(uri, "package p; func f() { for { defer f() } }"));
    JsonNode published = editor.receive().path("params");
    assertEquals(uri, published.path("uri").asText());
    assertEquals(1, published.path("diagnostics").size());
  }

  @Test
  void aClientWithoutActionLiteralsGetsCommands() throws IOException {
    editor.initialize("'textDocument':{},'workspace':{'applyEdit':true}", "");
    editor.open("a.go", Project.NAMED_RESULT);
    JsonNode command = editor.ask("codeAction", "a.go", ",'context':{'diagnostics':[]}").path(0);
    assertFalse(command.has("edit"), command.toString());

    editor.sendBodies(
        "{\"jsonrpc\":\"2.0\",\"id\":77,\"method\":\"workspace/executeCommand\",\"params\":%s}"
            .formatted(command));
    JsonNode request = editor.receive();
    assertEquals("workspace/applyEdit", request.path("method").asText());
    editor.sendBodies(
        "{\"jsonrpc\":\"2.0\",\"id\":%s,\"result\":{\"applied\":true}}"
            .formatted(request.get("id")));
    assertTrue(editor.receive().get("result").isNull());
    editor.apply("a.go", request.at("/params/edit/changes").get(editor.uri("a.go")));
    assertEquals(0, editor.diagnostics("a.go").size());
  }

  @Test
  void aClientThatCannotApplyAnEditIsOfferedNone() throws IOException {
    editor.initialize("'textDocument':{}", "");
    editor.open("a.go", Project.NAMED_RESULT);
    assertEquals("[]", editor.ask("codeAction", "a.go", ",'context':{}").toString());
  }

  /** One that ends with its input. */
  private static Process idleProcess() throws IOException {
    return new ProcessBuilder(OS.WINDOWS.isCurrentOs() ? "cmd" : "cat").start();
  }
}
