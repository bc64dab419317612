package noalias.freeing;

import java.util.List;
import noalias.inspect.Growth;
import noalias.rewrite.Rewrite;
import noalias.site.Cause;

/** A small rewrite that removes some of what keeps a slice's arrays from being freed. */
interface Unblocking {
  /** Whether it might remove this blocker, if need be after other rewrites. */
  boolean mayRemove(Growth growth, Cause blocker);

  /** Returns false if it cannot be made in the code as it now stands. */
  boolean apply(Growth growth, Rewrite rewrite, List<Cause> blockers);
}
