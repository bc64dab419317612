package noalias.fix.proof;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.storage.Answer;
import noalias.site.storage.Backing;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Home;
import noalias.site.storage.ResultUse;
import noalias.site.storage.Storage;
import noalias.site.storage.Storage.Setting;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/**
 * Compares where a declaration's arrays live before and after a fix: in its own body, in the copies
 * that callers inline, and in the callers that are checked. The fix must keep the order of the
 * slices' last appends.
 */
public final class AllocationProof {
  private static final List<Setting> COPIES =
      List.of(Setting.INLINED_AND_READ, Setting.INLINED_AND_KEPT);

  private final Storage before;
  private final Storage after;
  private final Set<Integer> reserved = new HashSet<>();

  private AllocationProof(Storage before, Storage after) {
    this.before = before;
    this.after = after;
  }

  /**
   * Why the fixed declaration may allocate more or be miscompiled, or null if it cannot.
   *
   * @param reserved the appends of {@code before} whose slice the fix gives its exact final
   *     capacity
   */
  public static @Nullable String allocationRisk(
      DeclarationSites before, DeclarationSites after, Collection<AppendSite> reserved) {
    AllocationProof proof = new AllocationProof(before.storage(), after.storage());
    reserved.forEach(site -> proof.reserved.add(site.call().start()));
    try {
      AllocationRisk allocationRisk = proof.find();
      return allocationRisk == null ? null : allocationRisk.reason();
    } catch (LimitException inACaller) {
      return AllocationRisk.CANNOT_TELL.reason();
    }
  }

  private @Nullable AllocationRisk find() {
    AllocationRisk allocationRisk = compare(Setting.OWN_BODY, Setting.OWN_BODY);
    allocationRisk = allocationRisk != null ? allocationRisk : ofInlining();
    return allocationRisk != null ? allocationRisk : ofCallers();
  }

  /** This comes last, since it reads the callers. */
  private @Nullable AllocationRisk ofCallers() {
    List<GrownSlice> old = Objects.requireNonNull(before.slices(Setting.OWN_BODY));
    List<GrownSlice> fixed = Objects.requireNonNull(after.slices(Setting.OWN_BODY));
    for (int i = 0; i < old.size(); i++) {
      GrownSlice slice = old.get(i);
      boolean losesRoom = isReserved(slice) || UnsizedProof.losesRoom(slice, fixed.get(i));
      for (int result : losesRoom ? slice.results() : Set.<Integer>of()) {
        Set<ResultUse> uses = before.usesOfResult(result);
        if (uses.contains(ResultUse.APPENDED_TO)) {
          return AllocationRisk.CALLER_GROWS_ON;
        } else if (uses.contains(ResultUse.KEPT_ACROSS_ITERATIONS) && copyGivesUpBuffer()) {
          return AllocationRisk.CALLER_KEEPS;
        }
      }
    }
    return null;
  }

  /** An append may use its buffer once however long the slice lives, but a make may not. */
  private boolean copyGivesUpBuffer() {
    for (GrownSlice copy :
        Objects.requireNonNullElse(
            before.slices(Setting.INLINED_AND_READ), List.<GrownSlice>of())) {
      if (isReserved(copy) && copy.uses(Home.BUFFER)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable AllocationRisk ofInlining() {
    if (mayStartBeingInlined()) {
      return AllocationRisk.STARTS_INLINING;
    } else if (before.inlinable() == Answer.NO) {
      return null;
    }
    for (Setting copy : after.inlinable() == Answer.NO ? List.<Setting>of() : COPIES) {
      AllocationRisk allocationRisk = compare(copy, copy);
      if (allocationRisk != null) {
        return allocationRisk.inCaller();
      }
    }
    if (mayStopBeingInlined() && needsInlining()) {
      return AllocationRisk.ENDS_INLINING;
    }
    int added = after.inlinable() == Answer.NO ? 0 : after.cost().low() - before.cost().low();
    return added > 0 && added > before.spareCostOfCallers()
        ? AllocationRisk.ENDS_CALLERS_INLINING
        : null;
  }

  /** An inlined call ends in a label, which costs the caller's own slices their proofs. */
  private boolean mayStartBeingInlined() {
    return before.inlinable() != Answer.YES
        && after.inlinable() != Answer.NO
        && (after.cost().low() < before.cost().low() || after.cost().high() < before.cost().high());
  }

  private boolean mayStopBeingInlined() {
    return after.inlinable() != Answer.YES
        && (after.cost().low() > before.cost().low() || after.cost().high() > before.cost().high());
  }

  private boolean needsInlining() {
    for (Setting copy : COPIES) {
      if (compare(copy, Setting.OWN_BODY) != null) {
        return true;
      }
    }
    return before.gainsFromInlining();
  }

  private @Nullable AllocationRisk compare(Setting then, Setting now) {
    List<GrownSlice> old = before.slices(then);
    List<GrownSlice> fixed = after.slices(now);
    if (old == null || fixed == null || old.size() != fixed.size()) {
      return AllocationRisk.CANNOT_TELL;
    }
    for (int i = 0; i < old.size(); i++) {
      AllocationRisk allocationRisk = compare(old.get(i), fixed.get(i));
      if (allocationRisk != null) {
        return allocationRisk;
      }
    }
    return null;
  }

  private @Nullable AllocationRisk compare(GrownSlice old, GrownSlice fixed) {
    if (fixed.miscompiled() && !old.miscompiled()) {
      return AllocationRisk.MISCOMPILED;
    }
    return isReserved(old)
        ? ExactCapacityProof.allocationRisk(old, fixed)
        : UnsizedProof.allocationRisk(old, fixed);
  }

  private boolean isReserved(GrownSlice slice) {
    for (Backing append : slice.appends()) {
      if (reserved.contains(append.at().start())) {
        return true;
      }
    }
    return false;
  }
}
