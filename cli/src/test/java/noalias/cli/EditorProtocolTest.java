package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
    Process client = new ProcessBuilder("sleep", "60").start();
    editor.initialize("", ",'processId':" + client.pid());
    client.destroy();
    assertEquals(1, editor.status.join());
  }
}
