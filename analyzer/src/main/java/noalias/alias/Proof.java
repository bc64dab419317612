package noalias.alias;

import java.util.List;
import noalias.ir.Append;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Variable;
import noalias.site.Cause;
import org.jspecify.annotations.Nullable;

/** What the alias pass found for one append, in its function's own body or in one inlined copy. */
public final class Proof {
  /** The code that the append was met in. */
  public enum Place {
    DECLARATION,
    LITERAL,
    /** A copy of its function literal, made by inlining the function around that. */
    LITERAL_COPY,
    /** The body of its function literal, inlined at a call. */
    INLINED
  }

  public final Append append;
  public final Place place;

  /** What its result is assigned to, if it is the whole of an assigned value. */
  public final @Nullable Ir target;

  /** Whether it is {@code s = append(s, ...)} for a slice that the pass follows. */
  public boolean followed;

  /** All that drops its slice before the answer is due. What merely might is {@code UNRESOLVED}. */
  public List<Cause> blockers = List.of();

  /** A copy of the old slice that its assignment makes after the pass has already proved it. */
  public @Nullable Cause aliasedInSameAssignment;

  /** A condition that may be constant, and so may make it dead code. */
  public @Nullable Cause mayBeDead;

  Proof(Append append, Place place, @Nullable Ir target) {
    this.append = append;
    this.place = place;
    this.target = target;
  }

  /** Whether the compiler certainly proves it. */
  public boolean holds() {
    return followed
        && blockers.isEmpty()
        && append.operand() instanceof Name slice
        && slice.variable.storage == Variable.Storage.PAUTO;
  }
}
