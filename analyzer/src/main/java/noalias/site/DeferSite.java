package noalias.site;

import java.util.List;
import java.util.function.Supplier;
import noalias.syntax.Stmt;

/**
 * A defer statement.
 *
 * @param onHeapAnyway what in its function's own code puts it on the heap, whatever is inlined
 * @param outcome may have to run the passes, which read every callee that could be inlined
 */
public record DeferSite(
    Stmt.Defer statement,
    String function,
    List<DeferReason> onHeapAnyway,
    Supplier<Outcome> outcome)
    implements Site {
  /** What the passes make of a defer. */
  public record Outcome(Verdict verdict, List<DeferReason> reasons, List<Cause> causes) {}

  @Override
  public int offset() {
    return statement.start();
  }

  @Override
  public Verdict verdict() {
    return onHeapAnyway.isEmpty() ? outcome.get().verdict : Verdict.HEAP;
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
