package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.DeclarationContext;
import noalias.finding.DeclarationRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Peer;
import noalias.finding.RuleText;
import noalias.finding.Screening;
import noalias.fix.Fix;
import noalias.fix.preallocate.Preallocation;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.RunsOnce;
import noalias.query.SiteShapes;
import noalias.query.Write;
import noalias.query.length.FinalLength;
import noalias.query.length.MapSize;
import noalias.resolve.Builtin;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

final class Preallocate implements AppendRule, DeclarationRule {
  @Override
  public String id() {
    return "preallocate";
  }

  @Override
  public Peer peer() {
    return Peer.PREALLOC;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A slice or a map grows step by step although its final size is known.",
        """
        Each time a slice outgrows its array, `append` allocates a larger one and copies the
        elements. A map that outgrows its table also rehashes its keys. If the final size is known
        before the loop starts, one `make` can allocate it all. This pays on every toolchain.
        """,
        """
        ### Example

        ```go
        var names []string
        ages := map[string]int{}
        for name, user := range users {
        	names = append(names, name)
        	ages[name] = user.Age
        }
        ```

        Use instead:

        ```go
        names := make([]string, 0, len(users))
        ages := make(map[string]int, len(users))
        ```

        A slice's final length is known if the number of iterations is known, and each iteration
        appends the same number of elements. That covers ranges, counters with any step, nested and
        successive loops, appends of whole slices, and the sum of the inner lengths when a loop
        flattens its input. A field of a struct that the function has just made counts as a local.

        A map's size is known where its keys are distinct: they are the keys of another map, or the
        index or counter of the loop. For a filter, or for keys that may repeat, see
        `preallocate-bound`.

        | Level | When |
        |---|---|
        | warning | There is a safe fix, so `--fix` removes the warning |
        | note | There is no safe fix, as for a parameter, or where appends of unknown number follow the loop |
        | note | The code runs once: in `init`, in `main`, or in the value of a package-level variable |
        | note | The toolchain in use frees the slice's outgrown arrays, which leaves only the copying |
        | nothing | Preallocating may allocate more, for instance because a caller appends to the result |
        | nothing | There are fewer than 8 elements, the loop is over a short table that never changes, or the slice has a buffer on the stack |

        ### Fix safety

        The fix is safe if the count is exact and no code can see the difference. If some code could
        tell a nil slice from an empty one, a slice that gets no element stays nil.
        [Fixes](fixes.md) has the conditions.
        """);
  }

  @Override
  public boolean mayApply(Screening declaration) {
    return declaration.anyGrowingAppend(SliceSizes::mayLack)
        || MapHints.mayApply(declaration, SiteShapes::mayStoreDistinctKeys, MapSize::of)
        || declaration.hasGivenUp();
  }

  @Override
  public @Nullable Finding check(AppendContext site) {
    FinalLength length = worthwhile(site);
    if (length == null) {
      return checkAtLeast(site);
    }
    AppendedSlice growth = Objects.requireNonNull(site.growth());
    Write start = length.appendRegion().start();
    boolean freed =
        site.options().freeing()
            && site.options().toolchainFrees()
            && !growth.isBorrowed()
            && CopyVerdicts.isFreed(site, growth.repeated());
    String reason;
    if (start == null) {
      reason = "unless it already has the room, the loop reallocates it";
    } else if (RunsOnce.holdsFor(site.code(), length.home())) {
      reason = SizeAdvice.ONCE;
    } else if (length.fallsShort() && !start.isEmpty()) {
      reason = "it starts with less room than that";
    } else {
      reason = freed ? "its old arrays are freed, but still copied" : SizeAdvice.GROWS;
    }
    Level level =
        freed || start == null
            ? Level.NOTE
            : SizeAdvice.level(site.code(), length, site.fixOf(this));
    Message message =
        new Message(
            SizeAdvice.action(growth, length),
            reason,
            start == null ? "the loop may reallocate it" : SizeAdvice.REGROWS);
    return site.finding(this, level, message, SizeAdvice.marks(length));
  }

  /** It has no fix, since room for just the first part would be outgrown at once. */
  private @Nullable Finding checkAtLeast(AppendContext site) {
    FinalLength least = SliceSizes.lackingAtLeast(site);
    if (least == null) {
      return null;
    }
    String action = SizeAdvice.action(Objects.requireNonNull(site.growth()), least);
    Message message =
        new Message(
            action + ", plus room for the later appends", SizeAdvice.GROWS, SizeAdvice.REGROWS);
    return site.finding(this, Level.NOTE, message, SizeAdvice.marks(least));
  }

  @Override
  public List<Finding> check(DeclarationContext declaration) {
    List<Finding> findings = new ArrayList<>(MapHints.check(this, declaration, MapSize::of));
    DeclarationIndex code = declaration.code();
    if (code.hasGivenUp() && code.shapes().mayGrowASlice()) {
      Message message =
          new Message(
              "split this code up to have all its slices checked",
              "it is too large or too deeply nested for noalias to count their elements");
      Node first = code.names(Builtin.APPEND.spelling()).get(0);
      findings.add(declaration.finding(this, Level.NOTE, first, message, List.of(), () -> null));
    }
    return findings;
  }

  @Override
  public @Nullable Fix fix(AppendContext site) {
    FinalLength length = SliceSizes.lacking(site);
    return length == null ? null : Preallocation.fix(Objects.requireNonNull(site.growth()), length);
  }

  /** The final length, unless reserving it would save nothing or may allocate more. */
  static @Nullable FinalLength worthwhile(AppendContext site) {
    FinalLength length = SliceSizes.lacking(site);
    boolean isProved = length != null && length.appendRegion().start() != null;
    Fix fix = isProved ? site.fixOf(Rules.PREALLOCATE) : null;
    return fix != null && fix.costsMore() ? null : length;
  }
}
