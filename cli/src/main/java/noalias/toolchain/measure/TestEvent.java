package noalias.toolchain.measure;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A line of {@code go test -json}; see {@code go doc test2json}. What it lacks is empty. */
record TestEvent(String action, String importPath, String test, String output) {
  static final String BUILD_OUTPUT = "build-output";

  private static final JsonFactory JSON = new JsonFactory();

  /** The go command's own complaints are no JSON, and count as output of the build. */
  static TestEvent parse(String line) {
    Map<String, String> fields = new HashMap<>();
    try (JsonParser parser = JSON.createParser(line)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
          parser.nextToken();
          fields.put(name, parser.getText());
          parser.skipChildren();
        }
      }
    } catch (IOException notJson) {
      fields.clear();
    }
    return new TestEvent(
        fields.getOrDefault("Action", BUILD_OUTPUT),
        fields.getOrDefault("Package", ""),
        fields.getOrDefault("Test", ""),
        fields.getOrDefault("Output", fields.isEmpty() ? line : ""));
  }
}
