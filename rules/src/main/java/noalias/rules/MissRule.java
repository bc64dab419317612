package noalias.rules;

import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Inspection;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.freeing.FreeingSearch;
import noalias.inspect.Growth;
import noalias.patch.Fix;
import noalias.site.Cause;
import noalias.site.CauseKind;
import org.jspecify.annotations.Nullable;

/** The rule for one cause of a miss. The analysis has decided; this only phrases it. */
interface MissRule extends Rule {
  /** Null for the causes of an unknown verdict, which are no fault of the code. */
  static @Nullable MissRule of(CauseKind kind) {
    return (MissRule) Rules.of(kind);
  }

  CauseKind cause();

  @Override
  default String id() {
    return cause().id();
  }

  @Override
  default boolean isAboutFreeing() {
    return true;
  }

  /** A miss is reported under its first cause. */
  @Override
  default @Nullable Finding check(Inspection site) {
    Miss miss = Miss.under(this, site);
    if (miss == null) {
      return null;
    }
    Growth growth = Worth.freeing(miss);
    if (growth == null) {
      return site.wantsEvery(this) ? miss.aside(this) : null;
    }
    Fix fix = site.fixOf(this);
    boolean pays =
        fix != null && fix.safe() && !Instances.runOnlyCopiesThatFree(site, growth.repeated());
    return miss.finding(this, pays ? Level.WARNING : Level.NOTE, fix);
  }

  /** A slice that is sized already has nothing to gain. */
  @Override
  default @Nullable Fix fix(Inspection site) {
    Growth growth = Worth.freeing(new Miss(site));
    return growth == null ? null : FreeingSearch.fix(growth);
  }

  /** The cause in a few words: "fmt.Errorf is inlined". */
  String label(Miss miss, Cause cause);

  /** A paragraph of the site's story, on all its causes of this kind. */
  String explain(Miss miss, List<Cause> causes);
}
