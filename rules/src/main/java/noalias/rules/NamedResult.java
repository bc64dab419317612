package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.finding.AppendContext;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Peer;
import noalias.finding.RuleText;
import noalias.fix.Fix;
import noalias.query.AppendedSlice;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.length.FinalLength;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.syntax.Stmt;
import noalias.types.Pointers;
import org.jspecify.annotations.Nullable;

final class NamedResult implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.NAMED_RESULT;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A slice grows in a named result, so runtimefreegc cannot reuse its old arrays.",
        """
        When `append` moves a full slice to a larger array, Go's `runtimefreegc` experiment frees
        the old array for reuse at once. It does that only for a local variable, and a named result
        does not count as one. Build the slice in a local and return that. The signature can keep
        the name that documents it.
        """,
        """
        ### Example

        ```go
        func Odd(in []int) (hits []int) {
        	for _, v := range in {
        		if v%2 != 0 {
        			hits = append(hits, v)
        		}
        	}
        	return
        }
        ```

        Use instead:

        ```go
        func Odd(in []int) (hits []int) {
        	var hitsBuf []int
        	for _, v := range in {
        		if v%2 != 0 {
        			hitsBuf = append(hitsBuf, v)
        		}
        	}
        	return hitsBuf
        }
        ```

        For elements without pointers, the finding is a warning if a local variable would help or if
        the final length is known. It is only a note if every caller inlines the function, because
        the result then already is a local variable of the caller.

        ### Fix safety

        If the final length is known, the fix preallocates. Otherwise it uses a local variable. That is
        unsafe in a function that callers can inline, because a short result would move from their
        stack to the heap. There is no fix if a function literal uses the result, if its address is
        taken, or if a deferred call may recover from a panic.
        """);
  }

  @Override
  public @Nullable Finding check(AppendContext site) {
    MissMessage miss = onlyNeedsItsSize(site) ? null : MissMessage.under(this, site);
    if (miss == null) {
      return null;
    }
    AppendedSlice growth = MissFilter.freeing(miss);
    FinalLength length = Preallocate.worthwhile(site);
    if (length != null
        && site.options().isOn(Rules.PREALLOCATE)
        && (growth == null || CopyVerdicts.runOnlyCopiesThatFree(site, growth.repeated()))) {
      return null;
    } else if (growth == null) {
      if (!onlyPointersWouldBlock(miss)) {
        return site.wantsEvery(this) ? miss.aside(this) : null;
      }
      Message message = new Message(miss.guessASize(), SizeAdvice.GROWS);
      return site.finding(this, Level.NOTE, message, miss.marks()).withPeer(Peer.PREALLOC);
    } else if (length != null) {
      Message message =
          new Message(SizeAdvice.action(growth, length), SizeAdvice.GROWS, SizeAdvice.REGROWS);
      return site.finding(this, Level.WARNING, message, miss.marks()).withPeer(Peer.PREALLOC);
    }
    Fix fix = site.fixOf(this);
    boolean localHelps =
        isOnlyBlocker(miss, growth) || (fix != null && !hasErrorInLoop(miss, growth));
    if (!localHelps) {
      return miss.finding(this, Level.NOTE, fix);
    }
    String action =
        fix != null
            ? fix.title()
            : "build " + miss.slice() + " in a local variable, and assign it later";
    Level level =
        CopyVerdicts.runOnlyCopiesThatFree(site, growth.repeated()) ? Level.NOTE : Level.WARNING;
    return site.finding(this, level, miss.forFreeing(action), miss.marks());
  }

  /** Preallocation beats freeing, and pays on any toolchain. */
  @Override
  public @Nullable Fix fix(AppendContext site) {
    return Preallocate.worthwhile(site) != null
        ? site.fixOf(Rules.PREALLOCATE)
        : MissRule.super.fix(site);
  }

  /** Nothing frees pointer elements, so their causes need not be found if the size is known. */
  private static boolean onlyNeedsItsSize(AppendContext site) {
    AppendedSlice growth =
        site.options().isOn(Rules.PREALLOCATE) && site.mayBeCounted() ? site.growth() : null;
    return growth != null
        && Pointers.of(growth.element()).certain()
        && Preallocate.worthwhile(site) != null;
  }

  private static boolean onlyPointersWouldBlock(MissMessage miss) {
    AppendedSlice growth =
        miss.has(CauseKind.POINTER_ELEMENTS) && Boolean.FALSE.equals(miss.site().proved())
            ? MissFilter.outgrown(miss)
            : null;
    return growth != null && blockersOfLocal(miss, growth).size() == 1;
  }

  /** Whether a local that is declared right before the first array would be freed. */
  private static boolean isOnlyBlocker(MissMessage miss, AppendedSlice growth) {
    for (Write write : growth.writes()) {
      // A local could be freed there while the same assignment keeps it.
      if (miss.code().user(write.target()) instanceof Stmt.Assign assign
          && assign.targets().size() > 1) {
        return false;
      }
    }
    return blockersOfLocal(miss, growth).isEmpty();
  }

  private static List<Cause> blockersOfLocal(MissMessage miss, AppendedSlice growth) {
    List<Cause> blockers = new ArrayList<>(miss.causes());
    blockers.removeIf(
        cause -> cause.kind() == CauseKind.NAMED_RESULT || cause.end() <= growth.nilUntil());
    return blockers;
  }

  private static boolean hasErrorInLoop(MissMessage miss, AppendedSlice growth) {
    int body = Objects.requireNonNull(Nodes.loopBody(growth.loop())).start();
    return miss.causes().stream()
        .anyMatch(cause -> cause.start() >= body && cause.start() < growth.loop().end());
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return Message.code(cause.subject()) + " is a named result";
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return miss.slice()
        + " is a named result, and the compiler frees the arrays of local variables only. Any other cause given here would remain if it were a local.";
  }
}
