package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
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
