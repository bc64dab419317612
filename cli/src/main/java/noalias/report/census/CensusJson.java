package noalias.report.census;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.Set;
import noalias.report.JsonLines;
import noalias.site.CauseKind;
import noalias.site.Verdict;

/** The census as one JSON object on one line. */
public final class CensusJson {
  private CensusJson() {}

  public static void write(Census census, Writer out) throws IOException {
    try (JsonGenerator json = JsonLines.open(out)) {
      json.writeStartObject();
      write(json, census.total());
      json.writeArrayFieldStart("packages");
      for (Map.Entry<String, SiteCounts> entry : census.packages().entrySet()) {
        json.writeStartObject();
        json.writeStringField("package", entry.getKey());
        write(json, entry.getValue());
        json.writeEndObject();
      }
      json.writeEndArray();
      ByteCensus bytes = census.bytes();
      if (bytes != null) {
        write(json, bytes);
      }
      JsonLines.endLine(json);
    }
  }

  private static void write(JsonGenerator json, ByteCensus census) throws IOException {
    json.writeObjectFieldStart("profile");
    json.writeNumberField("total", census.profiled());
    write(json, census.total());
    json.writeArrayFieldStart("packages");
    for (Map.Entry<String, ProfileBytes> entry : census.packages().entrySet()) {
      json.writeStartObject();
      json.writeStringField("package", entry.getKey());
      write(json, entry.getValue());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, ProfileBytes weights) throws IOException {
    json.writeNumberField("bytes", weights.bytes());
    json.writeNumberField("outgrown", weights.outgrown());
    json.writeNumberField("unknown", weights.outgrown(Verdict.UNKNOWN));
    json.writeObjectFieldStart("causes");
    for (CauseKind cause : Census.CAUSES) {
      json.writeObjectFieldStart(cause.id());
      json.writeNumberField("bytes", weights.bytesBlockedBy(cause));
      json.writeNumberField("outgrown", weights.outgrownBlockedBy(cause));
      json.writeNumberField("alone", weights.outgrownBlockedOnlyBy(cause));
      json.writeEndObject();
    }
    json.writeEndObject();
    json.writeNumberField("saved", weights.saved());
    json.writeObjectFieldStart("saved-if");
    for (CompilerChange change : CompilerChange.ALL) {
      json.writeNumberField(change.id(), weights.savedIf(change));
    }
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, SiteCounts counts) throws IOException {
    json.writeNumberField("appends", counts.appends());
    json.writeNumberField("proved", counts.proved());
    for (Verdict verdict : Census.APPEND_VERDICTS) {
      json.writeNumberField(verdict.id(), counts.appends(verdict));
    }
    json.writeObjectFieldStart("causes");
    for (CauseKind cause : Census.CAUSES) {
      json.writeObjectFieldStart(cause.id());
      json.writeNumberField("misses", counts.blockedBy(cause));
      json.writeNumberField("alone", counts.blockedOnlyBy(Set.of(cause)));
      json.writeEndObject();
    }
    json.writeEndObject();
    json.writeObjectFieldStart("freed-if");
    for (CompilerChange change : CompilerChange.ALL) {
      json.writeNumberField(change.id(), counts.freedIf(change));
    }
    json.writeEndObject();
    json.writeObjectFieldStart("defers");
    json.writeNumberField("all", counts.defers());
    for (Verdict verdict : Census.DEFER_VERDICTS) {
      json.writeNumberField(verdict.id(), counts.defers(verdict));
    }
    json.writeEndObject();
  }
}
