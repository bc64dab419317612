package noalias.report.sarif;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Rule;
import noalias.report.JsonLines;

/** The document around the results: one run, with the tool and its rules. */
final class SarifLog {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private final RepositoryUris uris;
  private final Regions regions = new Regions();
  private final String version;
  private final List<Rule> rules;

  SarifLog(RepositoryUris uris, String version, List<Rule> rules) {
    this.uris = uris;
    this.version = version;
    this.rules = rules;
  }

  String render(List<Finding> findings) throws IOException {
    var document = new StringWriter();
    try (JsonGenerator json = JsonLines.open(document)) {
      json.writeStartObject();
      json.writeStringField("$schema", SCHEMA);
      json.writeStringField("version", "2.1.0");
      json.writeArrayFieldStart("runs");
      writeRun(json, findings);
      json.writeEndArray();
      JsonLines.endLine(json);
    }
    return document.toString();
  }

  private void writeRun(JsonGenerator json, List<Finding> findings) throws IOException {
    json.writeStartObject();
    json.writeObjectFieldStart("tool");
    writeDriver(json);
    json.writeEndObject();
    json.writeStringField("columnKind", "utf16CodeUnits");
    json.writeArrayFieldStart("results");
    for (Finding finding : findings) {
      new ResultWriter(json, finding, uris, regions).write();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void writeDriver(JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("driver");
    json.writeStringField("name", "noalias");
    json.writeStringField("semanticVersion", version);
    json.writeArrayFieldStart("rules");
    for (Rule rule : rules) {
      writeRule(json, rule);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void writeRule(JsonGenerator json, Rule rule) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", rule.id());
    Messages.write(json, "shortDescription", rule.text().summary());
    Messages.write(json, "fullDescription", rule.text().description());
    json.writeObjectFieldStart("help");
    json.writeStringField("text", rule.text().page());
    json.writeStringField("markdown", rule.text().page());
    json.writeEndObject();
    json.writeEndObject();
  }
}
