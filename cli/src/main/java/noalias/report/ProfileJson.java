package noalias.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import noalias.profile.pprof.AppendProfile;
import org.jspecify.annotations.Nullable;

/** The field {@code profile} of a finding or a site. */
public final class ProfileJson {
  private ProfileJson() {}

  public static void write(JsonGenerator json, @Nullable AppendProfile waste) throws IOException {
    if (waste == null) {
      return;
    }
    json.writeObjectFieldStart("profile");
    json.writeNumberField("bytes", waste.bytes());
    json.writeNumberField("objects", waste.objects());
    json.writeNumberField("outgrown", waste.outgrown());
    json.writeNumberField("share", waste.share());
    json.writeArrayFieldStart("sizes");
    for (AppendProfile.Size size : waste.sizes()) {
      json.writeStartObject();
      json.writeNumberField("bytes", size.bytes());
      json.writeNumberField("objects", size.objects());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("lengths");
    for (AppendProfile.Length length : waste.lengths()) {
      json.writeStartObject();
      json.writeNumberField("least", length.least());
      json.writeNumberField("most", length.most());
      json.writeNumberField("slices", length.slices());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("callers");
    for (AppendProfile.Caller caller : waste.callers()) {
      json.writeStartObject();
      json.writeStringField("function", caller.function());
      json.writeStringField("file", caller.file());
      json.writeNumberField("line", caller.line());
      json.writeNumberField("bytes", caller.bytes());
      json.writeEndObject();
    }
    json.writeEndArray();
    if (waste.saving() > 0) {
      json.writeNumberField("saving", waste.saving());
    }
    json.writeEndObject();
  }
}
