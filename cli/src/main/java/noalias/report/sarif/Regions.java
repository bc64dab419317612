package noalias.report.sarif;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import noalias.source.SourceText;

/** Spans of bytes as regions, whose columns count UTF-16 code units. */
final class Regions {
  private Regions() {}

  /** A pull request shows an alert only if all of its lines are in the diff. */
  static void writeFirstLine(JsonGenerator json, String field, SourceText text, int start, int end)
      throws IOException {
    int lineEnd = Math.max(start, text.lineEnd(text.line(start)));
    write(json, field, text, start, Math.min(end, lineEnd));
  }

  static void write(JsonGenerator json, String field, SourceText text, int start, int end)
      throws IOException {
    json.writeObjectFieldStart(field);
    json.writeNumberField("startLine", text.line(start));
    json.writeNumberField("startColumn", column(text, start));
    json.writeNumberField("endLine", text.line(end));
    json.writeNumberField("endColumn", column(text, end));
    json.writeEndObject();
  }

  private static int column(SourceText text, int offset) {
    String before = text.slice(text.lineStart(text.line(offset)), offset);
    boolean afterByteOrderMark = before.startsWith("\uFEFF");
    return before.length() + (afterByteOrderMark ? 0 : 1);
  }
}
