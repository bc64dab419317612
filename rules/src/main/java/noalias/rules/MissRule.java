package noalias.rules;

import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Screening;
import noalias.fix.Fix;
import noalias.fix.unblock.FreeingSearch;
import noalias.query.AppendedSlice;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.syntax.TopLevel.Word;
import org.jspecify.annotations.Nullable;

/** The rule for one cause of a miss. The analysis has decided; this only phrases it. */
interface MissRule extends AppendRule {
  /** Null for the causes of an unknown verdict, which are no fault of the code. */
  static @Nullable MissRule of(CauseKind kind) {
    return Rules.of(kind) instanceof MissRule rule ? rule : null;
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

  @Override
  default boolean mayApply(Screening declaration) {
    return declaration.has(Word.APPEND)
        && (declaration.wantsEvery(this) || MissFilter.mayMatter(declaration));
  }

  /** A miss is reported under its first cause. */
  @Override
  default @Nullable Finding check(AppendContext site) {
    MissMessage miss = MissMessage.under(this, site);
    if (miss == null) {
      return null;
    }
    AppendedSlice growth = MissFilter.freeing(miss);
    if (growth == null) {
      return site.wantsEvery(this) ? miss.aside(this) : null;
    }
    Fix fix = site.fixOf(this);
    boolean pays =
        fix != null && fix.safe() && !CopyVerdicts.runOnlyCopiesThatFree(site, growth.repeated());
    return miss.finding(this, pays ? Level.WARNING : Level.NOTE, fix);
  }

  /** A slice that is sized already has nothing to gain. */
  @Override
  default @Nullable Fix fix(AppendContext site) {
    AppendedSlice growth = MissFilter.freeing(new MissMessage(site));
    return growth == null ? null : FreeingSearch.fix(growth);
  }

  /** The cause in a few words: "fmt.Errorf is inlined". */
  String label(MissMessage miss, Cause cause);

  /** A paragraph of the site's explanation, on all its causes of this kind. */
  String explain(MissMessage miss, List<Cause> causes);
}
