package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;
import org.jspecify.annotations.Nullable;

/** The rule for one cause of a miss. The analysis has decided; this only phrases it. */
interface MissRule {
  /** Null for the causes of an unknown verdict, which are no fault of the code. */
  static @Nullable MissRule of(CauseKind kind) {
    return switch (kind) {
      case NAMED_RESULT -> new NamedResult();
      case NOT_LOCAL -> new NotLocal();
      case NOT_SELF_APPEND -> new NotSelfAppend();
      case ALIASED -> new Aliased();
      case INLINED_CALL -> new InlinedCall();
      case CLOSURE -> new Closure();
      case LABEL -> new Label();
      case POINTER_ELEMENTS -> new PointerElements();
      case SPREAD -> new Spread();
      case UNRESOLVED, TYPE_PARAMETER -> null;
    };
  }

  RuleText text();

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
