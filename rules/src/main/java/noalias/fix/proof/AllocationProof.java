package noalias.fix.proof;

import java.util.List;
import java.util.Objects;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Recursion;
import noalias.query.flow.Effect;
import noalias.query.flow.Flow;
import noalias.site.DeclarationSites;
import noalias.site.storage.Answer;
import noalias.site.storage.Backing;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Home;
import noalias.site.storage.Storage;
import noalias.site.storage.Storage.Setting;
import noalias.syntax.Expr;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/**
 * Compares where a declaration's arrays live before and after a fix: in its own body, in the copies
 * that callers inline, and in the code that gets its slices. The fix must keep the order of the
 * slices' last appends.
 */
public final class AllocationProof {
  private static final List<Setting> COPIES =
      List.of(Setting.INLINED_AND_READ, Setting.INLINED_AND_KEPT);

  /** An array of up to this many bytes adds little to a frame. */
  public static final int SMALL_FRAME = 256;

  private final DeclarationIndex code;
  private final Storage before;
  private final Storage after;
  private final List<Expr.Call> reserved;

  private AllocationProof(DeclarationIndex code, Storage after, List<Expr.Call> reserved) {
    this.code = code;
    this.before = code.declaration().storage();
    this.after = after;
    this.reserved = reserved;
  }

  /**
   * Why the fixed declaration may allocate more or be miscompiled, or null if it cannot.
   *
   * @param reserved the appends of {@code before} whose slice the fix gives its exact final
   *     capacity
   */
  public static @Nullable AllocationRisk allocationRisk(
      DeclarationIndex before, DeclarationSites after, List<Expr.Call> reserved) {
    try {
      return new AllocationProof(before, after.storage(), reserved).find();
    } catch (LimitException inACaller) {
      return AllocationRisk.CANNOT_TELL;
    }
  }

  /** Whether a fix that makes a function larger may cost its callers other objects than slices. */
  public static boolean losesByInlining(DeclarationIndex before, DeclarationSites after) {
    AllocationProof proof = new AllocationProof(before, after.storage(), List.of());
    return proof.before.inlinable() != Answer.NO
        && ((proof.mayStopBeingInlined() && proof.before.gainsFromInlining())
            || proof.mayEndCallersInlining());
  }

  private @Nullable AllocationRisk find() {
    AllocationRisk risk = compare(Setting.OWN_BODY, Setting.OWN_BODY);
    risk = risk != null ? risk : ofInlining();
    risk = risk != null ? risk : ofHolders();
    return risk != null ? risk : ofFrames();
  }

  /** This comes late, since it reads other declarations. */
  private @Nullable AllocationRisk ofHolders() {
    List<GrownSlice> old = Objects.requireNonNull(before.slices(Setting.OWN_BODY));
    List<GrownSlice> fixed = Objects.requireNonNull(after.slices(Setting.OWN_BODY));
    AllocationRisk risk = reserved.isEmpty() ? null : ofHolders(Flow.besides(code, reserved));
    for (int i = 0; i < old.size() && risk == null; i++) {
      if (!isReserved(old.get(i)) && UnsizedProof.changesCapacity(old.get(i), fixed.get(i))) {
        risk =
            ofHolders(
                Flow.besides(
                    code,
                    old.get(i).appends().stream().map(append -> (Expr.Call) append.at()).toList()));
      }
    }
    return risk;
  }

  private @Nullable AllocationRisk ofHolders(Flow flow) {
    Flow.Event append = flow.first(Effect.APPEND);
    if (append != null) {
      return append.code() == code ? AllocationRisk.GROWS_ON : AllocationRisk.CALLER_GROWS_ON;
    } else if (flow.first(Effect.KEPT_ACROSS_ITERATIONS) != null && copyGivesUpBuffer()) {
      return AllocationRisk.CALLER_KEEPS;
    }
    return flow.first(Effect.CAPACITY, Effect.LOST) == null ? null : AllocationRisk.CAPACITY_SEEN;
  }

  /** A make of constant size that does not escape is a part of its function's frame. */
  private @Nullable AllocationRisk ofFrames() {
    boolean own = hasLargeArray(Setting.OWN_BODY);
    boolean inCallers = hasLargeArray(Setting.INLINED_AND_READ);
    return (own || inCallers) && Recursion.isPossible(code, reserved.get(0), inCallers)
        ? AllocationRisk.LARGE_FRAME
        : null;
  }

  private boolean hasLargeArray(Setting setting) {
    List<GrownSlice> old = Objects.requireNonNullElse(before.slices(Setting.OWN_BODY), List.of());
    List<GrownSlice> fixed = Objects.requireNonNullElse(after.slices(setting), List.of());
    for (int i = 0; i < Math.min(old.size(), fixed.size()); i++) {
      long size = fixed.get(i).elementSize();
      if (isReserved(old.get(i))
          && (ExactCapacityProof.fixedLength(fixed.get(i)) * (size < 0 ? SMALL_FRAME : size)
                  > SMALL_FRAME
              || (setting != Setting.OWN_BODY
                  && fixed.get(i).starts().stream()
                      .anyMatch(AllocationProof::mayGetConstantSize)))) {
        return true;
      }
    }
    return false;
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
      AllocationRisk risk = compare(copy, copy);
      if (risk != null) {
        return risk.inCaller();
      }
    }
    if (mayStopBeingInlined() && needsInlining()) {
      return AllocationRisk.ENDS_INLINING;
    }
    return mayEndCallersInlining() ? AllocationRisk.ENDS_CALLERS_INLINING : null;
  }

  private boolean mayEndCallersInlining() {
    int added = after.inlinable() == Answer.NO ? 0 : after.cost().low() - before.cost().low();
    return added > 0 && added > before.spareCostOfCallers();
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
      AllocationRisk risk = compare(old.get(i), fixed.get(i));
      if (risk != null) {
        return risk;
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
    return slice.appends().stream()
        .anyMatch(
            append -> reserved.stream().anyMatch(call -> call.start() == append.at().start()));
  }

  /** In an inlined copy, a parameter stands for the constant that the caller passes. */
  private static boolean mayGetConstantSize(Backing start) {
    return start.source() == Backing.Source.MAKE
        && start.count() == Backing.VARIABLE
        && start.at() instanceof Expr.Call make
        && Nodes.last(make.arguments()).unparen() instanceof Expr.Name;
  }
}
