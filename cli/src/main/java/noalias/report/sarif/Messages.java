package noalias.report.sarif;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import noalias.finding.Related;

/** Message strings, in which brackets make links and braces placeholders (SARIF 3.11.5, 3.11.6). */
final class Messages {
  private Messages() {}

  /** Writes {@code "field": {"text": text}}. */
  static void write(JsonGenerator json, String field, String text) throws IOException {
    json.writeObjectFieldStart(field);
    json.writeStringField("text", text);
    json.writeEndObject();
  }

  /** GitHub shows a related location only if the message links to it. Ids start at 1. */
  static String linking(String message, List<Related> related) {
    var text = new StringBuilder(escape(message));
    for (int i = 0; i < related.size(); i++) {
      text.append(i == 0 ? ". See: [" : "; [");
      text.append(escape(related.get(i).label())).append("](").append(i + 1).append(')');
    }
    return text.append('.').toString();
  }

  static String escape(String text) {
    return text.replace("\\", "\\\\")
        .replace("[", "\\[")
        .replace("]", "\\]")
        .replace("{", "{{")
        .replace("}", "}}");
  }
}
