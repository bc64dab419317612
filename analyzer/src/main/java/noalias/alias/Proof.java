package noalias.alias;

import java.util.List;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Variable;
import noalias.site.Cause;
import noalias.site.CauseForm;
import org.jspecify.annotations.Nullable;

/** What the alias pass found for one append, in its function's own body or in one inlined copy. */
public final class Proof {
  public final Append append;

  /** The function whose code it is in. */
  public final Func host;

  /** Whether it is in the body of an inlined call. */
  public final boolean isInlined;

  /** What its result is assigned to, if it is the whole of an assigned value. */
  public final @Nullable Ir target;

  /** Whether it is {@code s = append(s, ...)} for a slice that the pass follows. */
  public boolean followed;

  /** All that drops its slice before the answer is due. What merely might is {@code UNRESOLVED}. */
  public List<Cause> blockers = List.of();

  /** A use of the old array that the pass meets too late to refuse the proof. */
  public @Nullable Cause aliasedInSameAssignment;

  /** A condition that may be constant, and so may make it dead code. */
  public @Nullable Cause mayBeDead;

  Proof(Append append, Func host, boolean isInlined, @Nullable Ir target) {
    this.append = append;
    this.host = host;
    this.isInlined = isInlined;
    this.target = target;
  }

  /** Whether inlining put it there, or made its host. */
  boolean isCopy() {
    return isInlined || host.isCopy;
  }

  /** Whether the compiler certainly proves it. */
  public boolean holds() {
    return blockers.isEmpty() && mayHold();
  }

  /** Whether its slice is a local of its host, which nothing certainly drops. */
  boolean mayHold() {
    for (Cause blocker : blockers) {
      if (blocker.form() != CauseForm.UNRESOLVED) {
        return false;
      }
    }
    return followed
        && append.operand() instanceof Name slice
        && slice.variable.owner == host
        && slice.variable.storage == Variable.Storage.PAUTO;
  }
}
