package noalias.fix.unblock;

import java.util.List;
import noalias.fix.rewrite.Rewrite;
import noalias.query.AppendedSlice;
import noalias.site.Cause;

/** A small rewrite that removes some of what keeps a slice's arrays from being freed. */
interface BlockerRewrite {
  /** Whether it might remove this blocker, if need be after other rewrites. */
  boolean mayRemove(AppendedSlice growth, Cause blocker);

  /** Returns false if it cannot be made in the code as it now stands. */
  boolean apply(AppendedSlice growth, Rewrite rewrite, List<Cause> blockers);
}
