package noalias.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Related;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.source.SourceText;
import noalias.terminal.Output;

/** One JSON object a finding, each on its line. */
public record JsonReporter(FileNames names) implements Reporter {
  @Override
  public void report(List<Finding> findings, Output out) throws IOException {
    try (JsonGenerator json = JsonLines.open(out)) {
      for (Finding finding : findings) {
        write(json, finding);
      }
    }
  }

  private void write(JsonGenerator json, Finding finding) throws IOException {
    SourceText text = finding.text();
    String file = names.of(text.path());
    json.writeStartObject();
    json.writeStringField("rule", finding.rule().id());
    json.writeStringField("level", finding.level().id());
    json.writeStringField("message", finding.message());
    JsonLines.position(json, file, text, finding.start());
    json.writeNumberField("endLine", text.line(finding.end()));
    json.writeNumberField("endColumn", text.column(finding.end()));
    json.writeStringField("function", finding.function());
    JsonLines.causes(json, file, text, finding.causes());
    json.writeArrayFieldStart("related");
    for (Related related : finding.related()) {
      json.writeStartObject();
      JsonLines.position(json, file, text, related.start());
      json.writeStringField("label", related.label());
      json.writeEndObject();
    }
    json.writeEndArray();
    ProfileJson.write(json, finding.profile());
    Fix fix = finding.fix();
    if (fix != null) {
      write(json, fix, fix.textOr(text));
    }
    JsonLines.endLine(json);
  }

  private void write(JsonGenerator json, Fix fix, SourceText text) throws IOException {
    json.writeObjectFieldStart("fix");
    json.writeStringField("title", fix.title());
    json.writeBooleanField("safe", fix.safe());
    if (fix.risk() != null) {
      json.writeStringField("risk", fix.risk());
    }
    json.writeStringField("file", names.of(text.path()));
    json.writeArrayFieldStart("edits");
    for (Edit edit : fix.edits()) {
      json.writeStartObject();
      json.writeNumberField("start", edit.start());
      json.writeNumberField("end", edit.end());
      json.writeNumberField("line", text.line(edit.start()));
      json.writeNumberField("column", text.column(edit.start()));
      json.writeNumberField("endLine", text.line(edit.end()));
      json.writeNumberField("endColumn", text.column(edit.end()));
      json.writeStringField("replacement", edit.replacement());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
