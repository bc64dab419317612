package noalias.rules.hotappend;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noalias.finding.ProfileFix;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.growth.GrowthPolicy;
import noalias.profile.growth.GrowthReplay;
import noalias.profile.growth.GrowthStep;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.Saving;
import noalias.query.ArraySizes;
import noalias.query.DeclarationIndex;
import noalias.query.Purity;
import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.syntax.Expr;

/** The changes of growth that a test above a slice's worst append can make. */
final class PolicyAdvice {
  private final HotSlice hotSlice;
  private final PolicySearch search;
  private final DeclarationIndex code;
  private final Expr.Call call;

  PolicyAdvice(HotSlice hotSlice, PolicySearch search) {
    this.hotSlice = hotSlice;
    this.search = search;
    this.code = hotSlice.code();
    this.call = hotSlice.holderSearch.place().call();
  }

  /** Those that pay, in the order of preference. */
  List<Saving> savings() {
    return kinds().stream().flatMap(kind -> search.rank(kind).stream()).toList();
  }

  /** The less a kind of policy owes to the profiled lengths, the earlier it comes. */
  private List<List<GrowthPolicy>> kinds() {
    List<List<GrowthPolicy>> policies = new ArrayList<>(List.of(List.of(GrowthPolicy.DOUBLE)));
    // A constant suits one size of element, and a queue would leap again and again.
    if (hotSlice.hasOneShape()
        && !hotSlice.given.losesRoom()
        && hotSlice.worst.histogram().stride() == GrowthStep.ELEMENTS
        && isAppend()
        && call.arguments().size() == 2) {
      policies.add(search.leaps());
      policies.add(mayHaveFirstCapacity() ? search.firstCapacities() : List.of());
    }
    return policies;
  }

  /**
   * Every slice must start with no array, or the test would miss it. And nothing may see it between
   * the test and the append, when it is empty and no longer nil.
   */
  private boolean mayHaveFirstCapacity() {
    GrowthReplay replay = search.replay();
    Local local = hotSlice.local();
    Expr element = call.arguments().get(1);
    boolean unseen =
        (local != null && isPrivate(local))
            ? local.occurrencesBetween(element.start(), element.end()).isEmpty()
                && hotSlice.body.repeatsAfter(local.declaration().start(), call)
            : Purity.isStable(code, element, call.start(), call.end());
    return unseen
        && !replay.buffered()
        && !replay.mayStartAnywhere()
        && replay.starts().equals(Set.of(0L));
  }

  private static boolean isPrivate(Local local) {
    return !local.isCaptured() && !local.isShared() && !local.isResult();
  }

  /** With its fix, or with what stands in the way. */
  Advice advise(Saving saving) {
    GrowthPolicy policy = saving.policy();
    Advice advice = Advice.of(AdviceText.action(hotSlice.name(), policy), saving.expected());
    if (!reaches(policy)) {
      return advice.withoutFix(isAppend() ? "several appends grow it" : "a call grows it");
    }
    GrowthGuard guard =
        GrowthGuard.above(hotSlice.holderSearch.place(), hotSlice.holderSearch.slice());
    // Another append, or a test above one, could fill it to another capacity.
    boolean exact =
        hotSlice.given.writes().stream().filter(hotSlice.given::isExtendedBy).count() == 1
            && search.replay().isFullAt(policy.from());
    Rewrite rewrite =
        guard == null ? null : guard.write(policy, exact, AdviceText.comment(policy, search));
    String title = AdviceText.title(advice.action(), policy, search.replay());
    return rewrite == null
        ? advice.withoutFix(ProfileFix.UNWRITABLE)
        : advice.with(hotSlice.fix(rewrite, title, after -> true));
  }

  /** Whether the worst append is where the arrays are made that the policy would replace. */
  private boolean reaches(GrowthPolicy policy) {
    ArraySizes arrays = hotSlice.arrays();
    long from = arrays.bytesOf(policy.from()) + 1;
    if (policy.kind() == GrowthPolicy.Kind.DOUBLE) {
      // The slice will be full at other lengths, so the short arrays too must show who appends.
      return isMostOf(from, Long.MAX_VALUE) && isMostOf(hotSlice.smallest() + 1, Long.MAX_VALUE);
    }
    return isMostOf(from, Math.max(hotSlice.smallest(), arrays.bytesOf(2 * policy.from() + 1)));
  }

  private boolean isMostOf(long leastBytes, long mostBytes) {
    return isAppend() && hotSlice.shareOfWorst(leastBytes, mostBytes) >= HotSlice.NEARLY_ALL;
  }

  private boolean isAppend() {
    return code.facts().calls(call, Builtin.APPEND);
  }
}
