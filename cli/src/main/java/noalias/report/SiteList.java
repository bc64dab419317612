package noalias.report;

import java.util.List;
import java.util.Map;
import noalias.profile.match.Hotspots;
import noalias.profile.pprof.AppendProfile;
import noalias.site.Copy;
import noalias.site.Site;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * What {@code sites} lists of one file.
 *
 * @param copies empty unless they were asked for
 */
public record SiteList(
    SourceText text, List<Site> sites, Map<Site, List<Copy>> copies, @Nullable Hotspots hotspots) {
  @Nullable AppendProfile wasteOf(Site site) {
    return hotspots == null ? null : hotspots.wasteAt(text.path(), site.offset());
  }
}
