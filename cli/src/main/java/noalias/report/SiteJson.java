package noalias.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import noalias.site.AppendSite;
import noalias.site.DeferReason;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.source.SourceText;

/** The lines of {@code sites --format json}. */
public final class SiteJson {
  private SiteJson() {}

  public static String render(List<Site> sites, SourceText text, FileNames names) {
    String file = names.of(text.path());
    StringWriter out = new StringWriter();
    try (JsonGenerator json = JsonLines.open(out)) {
      for (Site site : sites) {
        write(json, site, file, text);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  private static void write(JsonGenerator json, Site site, String file, SourceText text)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("kind", site instanceof AppendSite ? "append" : "defer");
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
    JsonLines.endLine(json);
  }
}
