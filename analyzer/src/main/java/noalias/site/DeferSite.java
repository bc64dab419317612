package noalias.site;

import java.util.List;
import java.util.function.Supplier;
import noalias.syntax.Stmt;

/**
 * A defer statement.
 *
 * @param outcome may have to run the passes, which read every callee that could be inlined
 */
public record DeferSite(Stmt.Defer statement, String function, Supplier<Outcome> outcome)
    implements Site {
  /** What the passes make of a defer. */
  public record Outcome(Verdict verdict, List<DeferReason> reasons, List<Cause> causes) {}

  @Override
  public int offset() {
    return statement.start();
  }

  @Override
  public Verdict verdict() {
    return outcome.get().verdict;
  }

  /** Every reason why it is not open-coded. */
  public List<DeferReason> reasons() {
    return outcome.get().reasons;
  }

  /** What is unresolved, if the verdict is unknown. */
  @Override
  public List<Cause> causes() {
    return outcome.get().causes;
  }
}
