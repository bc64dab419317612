package noalias.fix.unblock;

import java.util.List;
import noalias.fix.rewrite.RangeOperand;
import noalias.fix.rewrite.Rewrite;
import noalias.query.AppendedSlice;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/** Takes an inlined call out of a range clause, so that the declaration can move past it. */
final class InlinedOperand implements BlockerRewrite {
  @Override
  public boolean mayRemove(AppendedSlice growth, Cause blocker) {
    return blocker.kind() == CauseKind.INLINED_CALL
        && growth.loop() instanceof Stmt.Range range
        && Spans.contains(range.operand(), blocker.start());
  }

  @Override
  public boolean apply(AppendedSlice growth, Rewrite rewrite, List<Cause> blockers) {
    Stmt.Range range = (Stmt.Range) growth.loop();
    Stmt home = growth.code().listed(range);
    return home != null
        && growth.variable().occurrencesBetween(range.start(), range.body().start()).isEmpty()
        && RangeOperand.hoist(growth.code(), rewrite, home) != null;
  }
}
