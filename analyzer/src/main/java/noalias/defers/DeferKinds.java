package noalias.defers;

import static noalias.defers.DeferCensus.reason;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import noalias.escape.Escapes;
import noalias.ir.Closure;
import noalias.ir.Defer;
import noalias.ir.Func;
import noalias.ir.Variable;
import noalias.load.BuildContext;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.site.DeferReason;
import noalias.site.DeferReason.Kind;
import noalias.site.DeferSite;
import noalias.site.Verdict;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.TypeNames;

/** Decides whether each defer of a function is open-coded, on the stack or on the heap. */
public final class DeferKinds {
  private static final int MOST_OPEN_CODED = 8;
  private static final int MOST_EXIT_COPIES = 15;

  private final DeferCensus census;
  private final BuildContext build;
  private final List<DeferReason> escaping = new ArrayList<>();
  private final List<Cause> doubts = new ArrayList<>();

  private DeferKinds(Func func) {
    this.census = new DeferCensus(func);
    this.build = func.owner.program().context();
  }

  /** What puts each of its own defers on the heap. Inlining can only add to that. */
  public static Map<Defer, List<DeferReason>> heapReasons(Func func) {
    return new DeferCensus(func).defers;
  }

  /** Gives those in the function itself, not in its closures. */
  public static void of(
      Func func, Supplier<Escapes> escapes, BiConsumer<Stmt.Defer, DeferSite.Outcome> found) {
    DeferKinds kinds = new DeferKinds(func);
    if (kinds.census.defers.isEmpty()) {
      return;
    }
    Node firstOnHeap = kinds.census.deferInRangeBody;
    boolean anyInFrame = false;
    for (Map.Entry<Defer, List<DeferReason>> entry : kinds.census.defers.entrySet()) {
      anyInFrame |= entry.getValue().isEmpty();
      if (firstOnHeap == null && !entry.getValue().isEmpty()) {
        firstOnHeap = entry.getKey().at;
      }
    }
    if (anyInFrame) {
      kinds.findEscapingResults(func, escapes);
    }
    List<DeferReason> shared = new ArrayList<>();
    if (firstOnHeap != null) {
      shared.add(reason(Kind.HEAP_DEFER, firstOnHeap, ""));
    }
    kinds.census.defers.forEach(
        (defer, onHeap) -> {
          if (defer.isSite) {
            found.accept(
                defer.statement,
                onHeap.isEmpty()
                    ? kinds.inFrame(defer, shared)
                    : new DeferSite.Outcome(Verdict.HEAP, onHeap, List.of()));
          }
        });
  }

  private DeferSite.Outcome inFrame(Defer defer, List<DeferReason> shared) {
    List<DeferReason> reasons = new ArrayList<>(shared);
    int count = census.defers.size();
    if (count > MOST_OPEN_CODED) {
      reasons.add(reason(Kind.TOO_MANY_DEFERS, defer.at, count + " defers"));
    }
    if ((long) census.returns * count > MOST_EXIT_COPIES) {
      String product = census.returns + " returns x " + count + (count == 1 ? " defer" : " defers");
      reasons.add(reason(Kind.TOO_MANY_RETURNS, defer.at, product));
    }
    boolean onlyByCounts = shared.isEmpty() && escaping.isEmpty() && !reasons.isEmpty();
    reasons.addAll(escaping);
    if (build.goarch().equals("386") && build.isPositionIndependent()) {
      reasons.add(reason(Kind.PLATFORM, defer.at, build.goos() + "/386"));
      onlyByCounts = false;
    }
    List<Cause> unresolved = reasons.isEmpty() ? doubts : List.of();
    if (onlyByCounts && census.doubt != null) {
      unresolved = List.of(census.doubt);
    }
    Verdict verdict = reasons.isEmpty() ? Verdict.OPEN_CODED : Verdict.STACK;
    return unresolved.isEmpty()
        ? new DeferSite.Outcome(verdict, reasons, List.of())
        : new DeferSite.Outcome(Verdict.UNKNOWN, List.of(), unresolved);
  }

  private void findEscapingResults(Func func, Supplier<Escapes> escapes) {
    if (census.mayCaptureResult != null) {
      doubts.add(census.mayCaptureResult);
    }
    for (Variable result : func.results) {
      if (!result.name.isEmpty() && (result.addressTaken || isCapturedBeyondDefers(result, func))) {
        Escapes.Fate fate = escapes.get().of(result);
        String doubt = fate.doubt();
        if (fate.escapes()) {
          escaping.add(reason(Kind.RESULT_ESCAPES, result.at, describe(result, func)));
        } else if (doubt != null) {
          doubts.add(new Cause(CauseForm.UNRESOLVED, result.at, doubt));
        }
      }
    }
  }

  /** A return in the body of a range over a function names a result that the source does not. */
  private static String describe(Variable result, Func func) {
    return result.name.startsWith("#") ? TypeNames.of(result.type, func.owner.path()) : result.name;
  }

  /** Spares the escape analysis in the common case: a deferred literal sets the result. */
  private boolean isCapturedBeyondDefers(Variable result, Func func) {
    int capturers = 0;
    for (Func closure : func.withClosures()) {
      capturers += closure.captured.contains(result) ? 1 : 0;
    }
    for (Map.Entry<Defer, List<DeferReason>> entry : census.defers.entrySet()) {
      if (entry.getValue().isEmpty()
          && entry.getKey().call().function() instanceof Closure deferred
          && deferred.func.captured.contains(result)) {
        capturers--;
      }
    }
    return capturers > 0;
  }
}
