package noalias.rules.hotappend;

import java.util.List;
import noalias.finding.ProfileFix;
import noalias.finding.Related;
import noalias.fix.Fix;
import noalias.query.Place;
import noalias.query.flow.GrowthHazards;
import noalias.source.SourceText;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * The best thing to do about a slice.
 *
 * @param action in the imperative
 * @param saving in bytes; 0 if there is no estimate
 * @param obstacle why there is no fix, as a clause
 * @param related places in the file of the slice's worst append
 */
public record Advice(
    String action,
    long saving,
    @Nullable String obstacle,
    List<Related> related,
    @Nullable Fix fix) {

  /** Words whose action needs no reason beside it for having no edit. */
  static Advice of(String action, double saving) {
    return new Advice(action, Math.round(saving), null, List.of(), null);
  }

  Advice withFix(Fix edits) {
    return new Advice(action, saving, null, related, edits);
  }

  Advice with(ProfileFix made) {
    return made.fix() != null ? withFix(made.fix()) : withoutFix(made.obstacle());
  }

  Advice withoutFix(String because) {
    return new Advice(action, saving, because, related, null);
  }

  Advice stoppedBy(GrowthHazards.Hazard hazard, SourceText reader) {
    Place place = hazard.place();
    Node node = place.node();
    int end =
        Math.min(node.end(), place.code().text().lineEnd(place.code().text().line(node.start())));
    return new Advice(
        action,
        saving,
        hazard.clause() + " at " + place.position(reader),
        place.code().text() == reader
            ? List.of(new Related(node.start(), end, hazard.clause() + " here"))
            : List.of(),
        null);
  }
}
