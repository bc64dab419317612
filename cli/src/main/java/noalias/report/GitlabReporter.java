package noalias.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.source.SourceText;
import noalias.terminal.Output;

/** GitLab's Code Quality report: one JSON array. */
public record GitlabReporter(RepositoryPaths paths) implements Reporter {
  private static final int MOST_IDENTIFYING_BYTES = 200;

  @Override
  public void report(List<Finding> findings, Output out) throws IOException {
    IdentityHashMap<Finding, String> fingerprints = fingerprints(findings);
    try (JsonGenerator json = JsonLines.open(out)) {
      json.writeStartArray();
      for (Finding finding : findings) {
        json.writeStartObject();
        json.writeStringField("description", finding.message());
        json.writeStringField("check_name", finding.rule().id());
        json.writeStringField("fingerprint", fingerprints.get(finding));
        json.writeStringField("severity", finding.level() == Level.WARNING ? "minor" : "info");
        json.writeObjectFieldStart("location");
        json.writeStringField("path", paths.of(finding.text().path()));
        json.writeObjectFieldStart("lines");
        json.writeNumberField("begin", finding.text().line(finding.start()));
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeRaw('\n');
    }
  }

  /**
   * GitLab merges findings with equal fingerprints, and calls a finding new if the target branch
   * has none with its fingerprint. So twins are numbered, in the order of the source.
   */
  private IdentityHashMap<Finding, String> fingerprints(List<Finding> findings) {
    List<Finding> inOrder = new ArrayList<>(findings);
    inOrder.sort(Finding.BY_POSITION);
    Map<String, Integer> seen = new HashMap<>();
    IdentityHashMap<Finding, String> fingerprints = new IdentityHashMap<>();
    for (Finding finding : inOrder) {
      String identity = identity(finding);
      String numbered = identity + "\0" + seen.merge(identity, 1, Integer::sum);
      UUID hash = UUID.nameUUIDFromBytes(numbered.getBytes(UTF_8));
      fingerprints.put(finding, hash.toString().replace("-", ""));
    }
    return fingerprints;
  }

  /** Leaves out what changes while the finding stays: its line, its spacing and its message. */
  private String identity(Finding finding) {
    SourceText text = finding.text();
    int start = finding.start();
    int end = Math.min(text.lineEnd(text.line(start)), start + MOST_IDENTIFYING_BYTES);
    String code = text.slice(start, end).replaceAll("\\s|(?<=.)//.*", "");
    return String.join("\0", paths.of(text.path()), finding.rule().id(), finding.function(), code);
  }
}
