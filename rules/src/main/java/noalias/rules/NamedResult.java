package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.finding.AppendContext;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.RuleText;
import noalias.fix.Fix;
import noalias.query.AppendedSlice;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.length.FinalLength;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.storage.Answer;
import noalias.syntax.Decl;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

final class NamedResult implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.NAMED_RESULT;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A slice that grows in a named result is never freed.",
        """
        The compiler frees outgrown arrays only of a slice that is a local variable. A named result
        is not one, even where it is used exactly like one. Build the slice in a local and return
        that: the signature can keep the name that documents it.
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

        It is a warning where the elements hold no pointers, and a local would be freed or the final
        length is known. A caller that inlines the function has the result in a local of its own, and
        frees already: if the function is not exported and all its callers do, the finding is a note.

        ### Fix safety

        Where the length is known, the fix preallocates. Otherwise it uses a local, and a nil result stays
        nil. That is not safe in a function that callers can inline, since a short result would no longer
        stay on their stack. There is no fix where a function literal uses the result, its address is
        taken, or a deferred call may recover from a panic.
        """);
  }

  @Override
  public @Nullable Finding check(AppendContext site) {
    MissMessage miss = MissMessage.under(this, site);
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
      return onlyPointersWouldBlock(miss)
          ? site.finding(
              this,
              Level.NOTE,
              new Message(
                  "give " + miss.slice() + " a first capacity if it is hot",
                  "it is a named result, and as a local its pointers would still keep it from being freed"),
              miss.marks())
          : site.wantsEvery(this) ? miss.aside(this) : null;
    }
    String copies = copiesFree(site, growth) ? ", though inlined copies free already" : "";
    if (length != null) {
      return site.finding(
          this,
          Level.WARNING,
          new Message(
              Preallocate.action(growth, length),
              "a named result's outgrown arrays are not freed" + copies),
          miss.marks());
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
            : "build " + miss.slice() + " in a local, and assign it after the loop";
    Level level =
        CopyVerdicts.runOnlyCopiesThatFree(site, growth.repeated()) ? Level.NOTE : Level.WARNING;
    return site.finding(
        this,
        level,
        new Message(action, "a named result's outgrown arrays are not freed" + copies),
        miss.marks());
  }

  /** Preallocation beats freeing, and pays on any toolchain. */
  @Override
  public @Nullable Fix fix(AppendContext site) {
    return Preallocate.worthwhile(site) != null
        ? Preallocate.fixOf(site)
        : MissRule.super.fix(site);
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

  /** In a copy the result is a local of the caller, and any return before the loop's end a goto. */
  private static boolean copiesFree(AppendContext site, AppendedSlice growth) {
    List<Stmt.Return> returns =
        site.code()
            .own(Stmt.Return.class, Objects.requireNonNull(Nodes.functionBody(growth.function())));
    return growth.causes().size() == 1
        && growth.function() instanceof Decl.Func
        && Spans.between(returns, 0, growth.loop().end()).isEmpty()
        && site.declaration().storage().inlinable() == Answer.YES;
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return cause.subject() + " is a named result";
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return miss.slice()
        + " is a named result, and the compiler only follows local variables. Any other blocker"
        + " here is one that a local would meet too.";
  }
}
