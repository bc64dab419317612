package noalias.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** An editor that talks to {@code noalias lsp} in this process, with no help from LSP4J. */
final class EditorClient implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  final Map<String, String> texts = new HashMap<>();
  final List<JsonNode> heard = new ArrayList<>();
  final CompletableFuture<Integer> status = new CompletableFuture<>();

  private final Project project;
  private final OutputStream out;
  private final DataInputStream in;
  private final Map<String, JsonNode> diagnostics = new HashMap<>();
  private int ids;
  private int version;

  EditorClient(Project project, String... flags) throws IOException {
    this.project = project;
    Pipe requests = Pipe.open();
    Pipe replies = Pipe.open();
    out = Channels.newOutputStream(requests.sink());
    in = new DataInputStream(Channels.newInputStream(replies.source()));
    InputStream stdin = Channels.newInputStream(requests.source());
    OutputStream stdout = Channels.newOutputStream(replies.sink());
    List<String> command = Stream.concat(Stream.of("lsp"), Stream.of(flags)).toList();
    new Thread(
            () ->
                status.complete(
                    InProcess.run(
                        command, project.root, project.environment, stdin, stdout, System.err)))
        .start();
  }

  /**
   * As an editor that takes code actions with their edits, unless {@code capabilities} has its own
   * {@code textDocument}. {@code more} is further members of the parameters.
   */
  JsonNode initialize(String capabilities, String more) throws IOException {
    String literals = "'textDocument':{'codeAction':{'codeActionLiteralSupport':{}}}";
    String all = capabilities.isEmpty() ? literals : literals + "," + capabilities;
    return request(
        "initialize", "{'rootUri':'%s','capabilities':{%s}%s}".formatted(uri(""), all, more));
  }

  String uri(String name) {
    return project.root.resolve(name).normalize().toUri().toString();
  }

  void open(String name, String text) throws IOException {
    texts.put(name, text);
    Map<String, Object> item =
        Map.of("uri", uri(name), "languageId", "go", "version", ++version, "text", text);
    send(Map.of("method", "textDocument/didOpen", "params", Map.of("textDocument", item)));
  }

  void close(String name) throws IOException {
    texts.remove(name);
    tell("textDocument/didClose", "{'textDocument':{'uri':'%s'}}".formatted(uri(name)));
  }

  /** Replaces a span of UTF-16 units, and returns the new version. */
  int edit(String name, int start, int end, String replacement) throws IOException {
    String text = texts.get(name);
    texts.put(name, text.substring(0, start) + replacement + text.substring(end));
    Map<String, Object> range = Map.of("start", position(text, start), "end", position(text, end));
    Map<String, Object> params =
        Map.of(
            "textDocument", Map.of("uri", uri(name), "version", ++version),
            "contentChanges", List.of(Map.of("range", range, "text", replacement)));
    send(Map.of("method", "textDocument/didChange", "params", params));
    return version;
  }

  int replace(String name, String old, String replacement) throws IOException {
    int start = texts.get(name).indexOf(old);
    return edit(name, start, start + old.length(), replacement);
  }

  /** Applies a list of {@code TextEdit}s, which is sorted. */
  void apply(String name, JsonNode edits) throws IOException {
    String text = texts.get(name);
    for (int i = edits.size() - 1; i >= 0; i--) {
      JsonNode edit = edits.get(i);
      int start = offset(text, edit.at("/range/start"));
      edit(name, start, offset(text, edit.at("/range/end")), edit.get("newText").asText());
    }
  }

  /** A request about the whole of a file; {@code more} is further members of the parameters. */
  JsonNode ask(String method, String name, String more) throws IOException {
    String range = "'range':{'start':{'line':0,'character':0},'end':{'line':999,'character':0}}";
    String params = "{'textDocument':{'uri':'%s'},%s%s}".formatted(uri(name), range, more);
    return request("textDocument/" + method, params).path("result");
  }

  List<String> hints(String name) throws IOException {
    return ask("inlayHint", name, "").findValuesAsText("label");
  }

  /** Up to date, since the server sends a file's diagnostics before any answer about it. */
  JsonNode diagnostics(String name) throws IOException {
    hints(name);
    return diagnostics.get(uri(name));
  }

  /** Listens, and asks nothing, until a file's diagnostics are of these rules. */
  void awaitRules(String name, String... rules) {
    assertTimeoutPreemptively(
        Duration.ofSeconds(60),
        () -> {
          while (!List.of(rules).equals(rulesOf(name))) {
            receive();
          }
        },
        () -> "waited for " + List.of(rules) + " in " + name + ", but got " + rulesOf(name));
  }

  /** The last that were published, without asking for anything. */
  JsonNode published(String name) {
    return Objects.requireNonNull(diagnostics.get(uri(name)));
  }

  /** Null until the server has published the file's diagnostics. */
  private List<String> rulesOf(String name) {
    JsonNode published = diagnostics.get(uri(name));
    return published == null ? null : published.findValuesAsText("code");
  }

  /** JSON is written with single quotes here. */
  JsonNode request(String method, String params) throws IOException {
    int id = ++ids;
    send(Map.of("id", id, "method", method, "params", JSON.readTree(params.replace('\'', '"'))));
    while (true) {
      JsonNode message = receive();
      if (message.path("id").asInt() == id && !message.has("method")) {
        return message;
      }
    }
  }

  void tell(String method, String params) throws IOException {
    send(Map.of("method", method, "params", JSON.readTree(params.replace('\'', '"'))));
  }

  void sendBodies(String... bodies) throws IOException {
    StringBuilder all = new StringBuilder();
    for (String body : bodies) {
      all.append("Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
    }
    sendRaw(all.toString());
  }

  void sendRaw(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  JsonNode receive() throws IOException {
    StringBuilder header = new StringBuilder();
    while (header.indexOf("\r\n\r\n") < 0) {
      header.append((char) in.readByte());
    }
    JsonNode message =
        JSON.readTree(in.readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", ""))));
    heard.add(message);
    if (message.at("/params/diagnostics").isArray()) {
      diagnostics.put(message.at("/params/uri").asText(), message.at("/params/diagnostics"));
    }
    return message;
  }

  @Override
  public void close() throws IOException {
    out.close();
    in.close();
  }

  static int offset(String text, JsonNode position) {
    int start = 0;
    for (int line = 0; line < position.get("line").asInt(); line++) {
      start = text.indexOf('\n', start) + 1;
    }
    return start + position.get("character").asInt();
  }

  private static Map<String, Integer> position(String text, int offset) {
    String before = text.substring(0, offset);
    int line = (int) before.chars().filter(c -> c == '\n').count();
    return Map.of("line", line, "character", offset - before.lastIndexOf('\n') - 1);
  }

  private void send(Map<String, Object> members) throws IOException {
    Map<String, Object> message = new HashMap<>(members);
    message.put("jsonrpc", "2.0");
    sendBodies(JSON.writeValueAsString(message));
  }
}
