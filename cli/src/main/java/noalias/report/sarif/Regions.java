package noalias.report.sarif;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.IdentityHashMap;
import noalias.source.SourceText;

/** Spans of bytes as regions, whose columns count UTF-16 code units. */
final class Regions {
  private static final int STRIDE = 512;

  /** For each text, the code units before every stride of it, since a line can be a whole file. */
  private final IdentityHashMap<SourceText, int[]> milestones = new IdentityHashMap<>();

  /** A pull request shows an alert only if all of its lines are in the diff. */
  void writeFirstLine(JsonGenerator json, String field, SourceText text, int start, int end)
      throws IOException {
    int lineEnd = Math.max(start, text.lineEnd(text.line(start)));
    write(json, field, text, start, Math.min(end, lineEnd));
  }

  void write(JsonGenerator json, String field, SourceText text, int start, int end)
      throws IOException {
    json.writeObjectFieldStart(field);
    json.writeNumberField("startLine", text.line(start));
    json.writeNumberField("startColumn", column(text, start));
    json.writeNumberField("endLine", text.line(end));
    json.writeNumberField("endColumn", column(text, end));
    json.writeEndObject();
  }

  private int column(SourceText text, int offset) {
    int start = text.textStart(text.line(offset));
    return 1
        + (offset - start <= STRIDE
            ? units(text, start, offset)
            : unitsBefore(text, offset) - unitsBefore(text, start));
  }

  private int unitsBefore(SourceText text, int offset) {
    int[] before = milestones.computeIfAbsent(text, Regions::measure);
    return before[offset / STRIDE] + units(text, offset - offset % STRIDE, offset);
  }

  private static int[] measure(SourceText text) {
    int[] before = new int[text.bytes().length / STRIDE + 1];
    for (int i = 1; i < before.length; i++) {
      before[i] = before[i - 1] + units(text, (i - 1) * STRIDE, i * STRIDE);
    }
    return before;
  }

  private static int units(SourceText text, int start, int end) {
    int units = 0;
    for (int at = start; at < end; at++) {
      units += SourceText.utf16Units(text.bytes()[at]);
    }
    return units;
  }
}
