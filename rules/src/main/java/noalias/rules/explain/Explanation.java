package noalias.rules.explain;

import java.util.List;
import noalias.finding.Related;
import noalias.fix.Fix;
import noalias.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * All there is to say about one append or defer.
 *
 * @param label the word under the site in the source: its verdict, or empty if that is not wanted
 * @param marks the blockers, or a defer's reasons
 * @param paragraphs plain text, not wrapped
 */
public record Explanation(
    Site site,
    String label,
    String headline,
    List<Related> marks,
    List<String> paragraphs,
    @Nullable Fix fix) {
  Explanation(
      Site site, String headline, List<Related> marks, List<String> paragraphs, @Nullable Fix fix) {
    this(site, site.verdict().id(), headline, marks, paragraphs, fix);
  }
}
