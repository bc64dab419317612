package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.finding.AppendContext;
import noalias.finding.DeclarationContext;
import noalias.finding.DeclarationRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Peer;
import noalias.finding.RuleText;
import noalias.finding.Screening;
import noalias.finding.SiteContext;
import noalias.fix.preallocate.Preallocation;
import noalias.query.AppendedSlice;
import noalias.query.FilledMap;
import noalias.query.length.FinalLength;
import noalias.query.length.MapSize;
import noalias.site.LazyList;
import org.jspecify.annotations.Nullable;

/** It is no {@code AppendRule}, so that enabling it hides no other finding of an append. */
final class PreallocateBound implements DeclarationRule {
  @Override
  public String id() {
    return "preallocate-bound";
  }

  @Override
  public Peer peer() {
    return Peer.PREALLOC;
  }

  @Override
  public boolean isOnByDefault() {
    return false;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A slice or a map grows step by step although its input bounds its size.",
        """
        A filter keeps at most as many elements as it is given, and a map gets at most one entry for
        each element that is stored in it. Reserving room for the whole input saves allocations if
        most elements are kept, and wastes memory if few are. Only you or a profile can tell which
        holds, so this rule is off unless you enable it.
        """,
        """
        ### Example

        ```go
        var active []User
        byName := map[string]User{}
        for _, user := range users {
        	byName[user.Name] = user
        	if user.Active {
        		active = append(active, user)
        	}
        }
        ```

        If most users are active and few names repeat, use instead:

        ```go
        active := make([]User, 0, len(users))
        byName := make(map[string]User, len(users))
        ```

        Turn the rule on with `--enable preallocate-bound` or `--all`. Its findings are notes. It
        also covers a loop that may stop early, maps that are merged, and a map that is made only if
        it is nil. It does not report a map that counts or groups its input, or a loop whose only
        bound is a limit or a product of lengths.

        Two more cases pay only for some inputs. One is a `make` that is a few elements too small
        for its longest path. The other is a known length that `preallocate` leaves out, because a
        short slice would leave the stack or a later append would find no room. That one has no fix.

        ### Fix safety

        The fix needs `--unsafe-fixes`, since it may allocate more. It also makes a slice empty
        where it was nil, which `== nil` and JSON can tell apart.
        """);
  }

  @Override
  public boolean mayApply(Screening declaration) {
    return declaration.anyGrowingAppend(
            (slices, append) -> slices.isInLoop(append) || slices.mayBeCounted(append))
        || MapHints.mayApply(
            declaration, shapes -> !shapes.filledMaps().isEmpty(), PreallocateBound::bound);
  }

  @Override
  public List<Finding> check(DeclarationContext declaration) {
    List<Finding> findings =
        new ArrayList<>(MapHints.check(this, declaration, PreallocateBound::bound));
    for (SiteContext<?> site : declaration.sites()) {
      if (site instanceof AppendContext append) {
        FinalLength bound = bound(append);
        if (bound != null) {
          findings.add(finding(declaration, Objects.requireNonNull(append.growth()), bound));
        }
      }
    }
    return findings;
  }

  private Finding finding(DeclarationContext declaration, AppendedSlice growth, FinalLength bound) {
    Message message =
        new Message(
            SizeAdvice.action(growth, bound),
            bound.isBound()
                ? "that pays if the slice usually gets most of them"
                : "that pays unless it is usually short, or other code appends to it",
            SizeAdvice.MAY_PAY);
    return declaration
        .finding(
            this,
            Level.NOTE,
            growth.first().call().function(),
            message,
            SizeAdvice.marks(bound),
            () -> bound.isBound() ? Preallocation.fix(growth, bound) : null)
        .because(new LazyList<>(growth.first()::causes))
        .withDeclaration(bound.startsAt());
  }

  /** An exact length counts too if {@code preallocate} leaves it out because it may cost more. */
  private static @Nullable FinalLength bound(AppendContext site) {
    FinalLength exact = SliceSizes.lacking(site);
    if (exact != null) {
      return Preallocate.worthwhile(site) == null ? exact : null;
    }
    AppendedSlice growth = site.mustFree() ? null : site.growth();
    FinalLength bound = growth == null || !growth.isInLoop() ? null : FinalLength.atMost(growth);
    return growth != null && bound != null && SliceSizes.saves(growth, bound) ? bound : null;
  }

  private static @Nullable MapSize bound(FilledMap filled) {
    return MapSize.of(filled) == null ? MapSize.atMost(filled) : null;
  }
}
