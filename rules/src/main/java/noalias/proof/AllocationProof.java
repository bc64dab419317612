package noalias.proof;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.storage.Answer;
import noalias.storage.Backing;
import noalias.storage.GrownSlice;
import noalias.storage.Home;
import noalias.storage.ResultUse;
import noalias.storage.Storage;
import noalias.storage.Storage.Setting;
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
  public static @Nullable String objection(
      DeclarationSites before, DeclarationSites after, Collection<AppendSite> reserved) {
    AllocationProof proof = new AllocationProof(before.storage(), after.storage());
    reserved.forEach(site -> proof.reserved.add(site.call().start()));
    try {
      Objection objection = proof.find();
      return objection == null ? null : objection.reason();
    } catch (LimitException inACaller) {
      return Objection.CANNOT_TELL.reason();
    }
  }

  private @Nullable Objection find() {
    Objection objection = compare(Setting.OWN_BODY, Setting.OWN_BODY);
    objection = objection != null ? objection : ofInlining();
    return objection != null ? objection : ofCallers();
  }

  /** This comes last, since it reads the callers. */
  private @Nullable Objection ofCallers() {
    List<GrownSlice> old = Objects.requireNonNull(before.slices(Setting.OWN_BODY));
    List<GrownSlice> fixed = Objects.requireNonNull(after.slices(Setting.OWN_BODY));
    for (int i = 0; i < old.size(); i++) {
      GrownSlice slice = old.get(i);
      boolean losesRoom = isReserved(slice) || Regrowth.losesRoom(slice, fixed.get(i));
      for (int result : losesRoom ? slice.results() : Set.<Integer>of()) {
        Set<ResultUse> uses = before.usesOfResult(result);
        if (uses.contains(ResultUse.APPENDED_TO)) {
          return Objection.CALLER_GROWS_ON;
        } else if (uses.contains(ResultUse.KEPT_ACROSS_ITERATIONS) && copyGivesUpBuffer()) {
          return Objection.CALLER_KEEPS;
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

  private @Nullable Objection ofInlining() {
    if (mayStartBeingInlined()) {
      return Objection.STARTS_INLINING;
    } else if (before.inlinable() == Answer.NO) {
      return null;
    }
    for (Setting copy : after.inlinable() == Answer.NO ? List.<Setting>of() : COPIES) {
      Objection objection = compare(copy, copy);
      if (objection != null) {
        return objection.inCaller();
      }
    }
    if (mayStopBeingInlined() && needsInlining()) {
      return Objection.ENDS_INLINING;
    }
    int added = after.inlinable() == Answer.NO ? 0 : after.cost().low() - before.cost().low();
    return added > 0 && added > before.spareCostOfCallers()
        ? Objection.ENDS_CALLERS_INLINING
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

  private @Nullable Objection compare(Setting then, Setting now) {
    List<GrownSlice> old = before.slices(then);
    List<GrownSlice> fixed = after.slices(now);
    if (old == null || fixed == null || old.size() != fixed.size()) {
      return Objection.CANNOT_TELL;
    }
    for (int i = 0; i < old.size(); i++) {
      Objection objection = compare(old.get(i), fixed.get(i));
      if (objection != null) {
        return objection;
      }
    }
    return null;
  }

  private @Nullable Objection compare(GrownSlice old, GrownSlice fixed) {
    if (fixed.miscompiled() && !old.miscompiled()) {
      return Objection.MISCOMPILED;
    }
    return isReserved(old) ? Reservation.objection(old, fixed) : Regrowth.objection(old, fixed);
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
