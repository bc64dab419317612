package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Rule;
import noalias.site.Cause;
import noalias.site.CauseKind;
import org.jspecify.annotations.Nullable;

/** The rule for one cause of a miss. The analysis has decided; this only phrases it. */
interface MissRule extends Rule {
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

  /** A few words to put beside the marked source. */
  String label(Miss miss, Cause cause);

  /** The cause's part of a message. {@code lines} reads "line 7". */
  String clause(Miss miss, Cause cause, String lines);

  /** The part of a message for all its causes of this kind. Like ones share a clause. */
  default List<String> clauses(Miss miss, List<Cause> causes) {
    List<String> clauses = new ArrayList<>();
    for (List<Cause> alike : Words.group(causes, cause -> clause(miss, cause, "")).values()) {
      clauses.add(clause(miss, alike.get(0), miss.lines(alike)));
    }
    return clauses;
  }

  /** A paragraph of the site's story, on all its causes of this kind. */
  String explain(Miss miss, List<Cause> causes);

  /** What to try where this is the first cause and there is no fix. */
  default @Nullable String advice(Miss miss) {
    return null;
  }
}
