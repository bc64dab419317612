package noalias.report.sarif;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.finding.Finding;
import noalias.finding.Related;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.report.ProfileJson;
import noalias.source.SourceText;

/**
 * Writes one finding as a result.
 *
 * <p>It has no fingerprint. The upload action computes the only one that GitHub reads, from the
 * code at the location, and warns about any other value.
 */
final class ResultWriter {
  /** GitHub shows no more locations than this for one result. */
  private static final int MAX_RELATED = 100;

  private final JsonGenerator json;
  private final Finding finding;
  private final RepositoryUris uris;
  private final Regions regions;

  ResultWriter(JsonGenerator json, Finding finding, RepositoryUris uris, Regions regions) {
    this.json = json;
    this.finding = finding;
    this.uris = uris;
    this.regions = regions;
  }

  void write() throws IOException {
    List<Related> related = distinctRelated();
    json.writeStartObject();
    json.writeStringField("ruleId", finding.rule().id());
    json.writeStringField("level", finding.level().id());
    Messages.write(json, "message", Messages.linking(finding.message(), related));
    json.writeArrayFieldStart("locations");
    json.writeStartObject();
    writePhysicalLocation(finding.start(), finding.end());
    json.writeEndObject();
    json.writeEndArray();
    if (!related.isEmpty()) {
      writeRelated(related);
    }
    Fix fix = finding.fix();
    if (fix != null && !fix.edits().isEmpty()) {
      writeFix(fix);
    }
    if (finding.profile() != null) {
      json.writeObjectFieldStart("properties");
      ProfileJson.write(json, finding.profile());
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private List<Related> distinctRelated() {
    List<Related> distinct = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Related related : finding.related()) {
      if (distinct.size() < MAX_RELATED && seen.add(related.start() + " " + related.label())) {
        distinct.add(related);
      }
    }
    return distinct;
  }

  private void writeRelated(List<Related> locations) throws IOException {
    json.writeArrayFieldStart("relatedLocations");
    int id = 0;
    for (Related related : locations) {
      json.writeStartObject();
      json.writeNumberField("id", ++id);
      writePhysicalLocation(related.start(), related.end());
      Messages.write(json, "message", Messages.escape(related.label()));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void writeFix(Fix fix) throws IOException {
    json.writeArrayFieldStart("fixes");
    json.writeStartObject();
    String caution = fix.safe() ? "" : " (unsafe: " + fix.risk() + ")";
    Messages.write(json, "description", Messages.escape(fix.title() + caution));
    json.writeArrayFieldStart("artifactChanges");
    json.writeStartObject();
    SourceText text = fix.textOr(finding.text());
    writeArtifactLocation(text);
    json.writeArrayFieldStart("replacements");
    for (Edit edit : fix.edits()) {
      json.writeStartObject();
      regions.write(json, "deletedRegion", text, edit.start(), edit.end());
      if (!edit.replacement().isEmpty()) {
        Messages.write(json, "insertedContent", edit.replacement());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
  }

  private void writePhysicalLocation(int start, int end) throws IOException {
    json.writeObjectFieldStart("physicalLocation");
    writeArtifactLocation(finding.text());
    regions.writeFirstLine(json, "region", finding.text(), start, end);
    json.writeEndObject();
  }

  private void writeArtifactLocation(SourceText text) throws IOException {
    json.writeObjectFieldStart("artifactLocation");
    json.writeStringField("uri", uris.of(text.path()));
    json.writeEndObject();
  }
}
