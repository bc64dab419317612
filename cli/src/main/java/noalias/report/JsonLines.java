package noalias.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import noalias.site.Cause;
import noalias.source.SourceText;

/** What the JSON formats share: an object a line, positions and causes. */
public final class JsonLines {
  private static final JsonFactory FACTORY =
      new JsonFactory()
          .setRootValueSeparator(null)
          .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
          .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);

  private JsonLines() {}

  /** Closing the generator leaves {@code out} open. */
  public static JsonGenerator open(Writer out) throws IOException {
    return FACTORY.createGenerator(out);
  }

  public static void endLine(JsonGenerator json) throws IOException {
    json.writeEndObject();
    json.writeRaw('\n');
  }

  static void position(JsonGenerator json, String file, SourceText text, int offset)
      throws IOException {
    json.writeStringField("file", file);
    json.writeNumberField("line", text.line(offset));
    json.writeNumberField("column", text.column(offset));
  }

  static void causes(JsonGenerator json, String file, SourceText text, List<Cause> causes)
      throws IOException {
    json.writeArrayFieldStart("causes");
    for (Cause cause : causes) {
      reason(json, cause.kind().id(), file, text, cause.start(), cause.detail());
    }
    json.writeEndArray();
  }

  static void reason(
      JsonGenerator json, String id, String file, SourceText text, int offset, String detail)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("id", id);
    position(json, file, text, offset);
    json.writeStringField("detail", detail);
    json.writeEndObject();
  }
}
