package noalias.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.site.DeferReason;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.source.SourceText;

/** The lines of {@code sites --format json}. */
public final class SiteJson {
  private SiteJson() {}

  public static String render(SiteList list, FileNames names) {
    SourceText text = list.text();
    String file = names.of(text.path());
    StringWriter out = new StringWriter();
    try (JsonGenerator json = JsonLines.open(out)) {
      for (Site site : list.sites()) {
        write(json, site, file, text);
        ProfileJson.write(json, list.wasteOf(site));
        List<Copy> ofSite = list.copies().get(site);
        if (ofSite != null) {
          writeCopies(json, ofSite, text, names);
        }
        JsonLines.endLine(json);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  private static void write(JsonGenerator json, Site site, String file, SourceText text)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("kind", SiteText.word(site));
    JsonLines.position(json, file, text, site.offset());
    json.writeStringField("function", site.function());
    json.writeStringField("verdict", site.verdict().id());
    if (site instanceof AppendSite append) {
      json.writeObjectField("proved", append.proved());
    }
    JsonLines.causes(json, file, text, site.causes());
    if (site instanceof DeferSite defer) {
      json.writeArrayFieldStart("reasons");
      for (DeferReason reason : defer.reasons()) {
        JsonLines.reason(json, reason.kind().id(), file, text, reason.start(), reason.detail());
      }
      json.writeEndArray();
    }
  }

  private static void writeCopies(
      JsonGenerator json, List<Copy> copies, SourceText text, FileNames names) throws IOException {
    json.writeArrayFieldStart("copies");
    for (Copy copy : copies) {
      json.writeStartObject();
      JsonLines.position(json, names.of(copy.text().path()), copy.text(), copy.offset());
      json.writeStringField("function", copy.function());
      json.writeStringField("verdict", copy.verdict().id());
      JsonLines.causes(json, names.of(text.path()), text, copy.causes());
      if (copy.kind() == Copy.Kind.SHAPE) {
        json.writeStringField("shape", copy.instance());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
