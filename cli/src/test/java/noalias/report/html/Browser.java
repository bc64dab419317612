package noalias.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Headless Chromium, through a {@code chromedriver} of its own from the PATH. */
final class Browser {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");
  private static final List<String> OFFLINE =
      List.of(
          "--headless",
          "--disable-gpu",
          "--disable-quic",
          "--no-first-run",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync");

  private final HttpClient client = HttpClient.newHttpClient();
  private final Process driver;
  private String address = "";

  Browser() throws IOException {
    driver = new ProcessBuilder("chromedriver", "--port=0").redirectErrorStream(true).start();
  }

  void start(Path profile) throws Exception {
    address = "http://127.0.0.1:" + port() + "/session";
    List<String> flags = new ArrayList<>(OFFLINE);
    flags.add("--user-data-dir=" + profile);
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    Map<String, Object> wanted =
        Map.of(
            "goog:chromeOptions", Map.of("args", flags),
            "goog:loggingPrefs", Map.of("browser", "ALL"));
    JsonNode session = post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)));
    address += "/" + session.get("sessionId").textValue();
  }

  /** {@code scheme} is {@code light} or {@code dark}. */
  void open(Path page, int width, String scheme) throws Exception {
    emulate(
        "setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    emulate(
        "setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    post("/url", Map.of("url", page.toUri().toString()));
  }

  JsonNode evaluate(String expression) throws Exception {
    return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
  }

  void type(String selector, String keys) throws Exception {
    post(element(selector) + "/value", Map.of("text", keys));
  }

  void click(String selector) throws Exception {
    post(element(selector) + "/click", Map.of());
  }

  /** What the console got since the last call: script errors, failed loads, policy violations. */
  List<String> complaints() throws Exception {
    return post("/se/log", Map.of("type", "browser")).findValuesAsText("message");
  }

  void stop() throws Exception {
    try {
      send(HttpRequest.newBuilder(URI.create(address)).DELETE());
    } finally {
      driver.descendants().forEach(ProcessHandle::destroy);
      driver.destroy();
    }
  }

  private String port() throws IOException {
    BufferedReader lines = driver.inputReader(UTF_8);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      Matcher started = STARTED.matcher(line);
      if (started.find()) {
        return started.group(1);
      }
    }
    throw new IOException("chromedriver did not start");
  }

  private String element(String selector) throws Exception {
    JsonNode found = post("/element", Map.of("using", "css selector", "value", selector));
    return "/element/" + found.elements().next().textValue();
  }

  private void emulate(String command, Map<String, Object> parameters) throws Exception {
    post("/goog/cdp/execute", Map.of("cmd", "Emulation." + command, "params", parameters));
  }

  private JsonNode post(String path, Map<String, Object> body) throws Exception {
    return send(
        HttpRequest.newBuilder(URI.create(address + path))
            .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body))));
  }

  private JsonNode send(HttpRequest.Builder request) throws Exception {
    HttpResponse<String> response =
        client.send(
            request.version(HttpClient.Version.HTTP_1_1).timeout(Duration.ofMinutes(3)).build(),
            HttpResponse.BodyHandlers.ofString());
    assertEquals(200, response.statusCode(), response.body());
    return JSON.readTree(response.body()).get("value");
  }
}
