package noalias.inline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.resolve.PackageScope;
import noalias.types.Lazy;
import noalias.types.LimitException;

/**
 * Devirtualizes and inlines the calls of one declaration, in the order of the compiler's {@code
 * interleaved} package: each inlined call can reveal the targets of others.
 */
public final class Inliner {
  private static final int DEEPEST_NESTING = 1000;

  /** The budget keeps declared functions from nesting deeper, unless they are recursive. */
  private static final int DEEPEST_ATTEMPTED = 50;

  /** Each call written in the source may add this many nodes, and all of them a million more. */
  private static final int NODES_PER_CALL = 200;

  private record Caller(Func func, Lazy<Boolean> isBig, List<CallSite> sites) {}

  private final Callees callees;
  private final PackageScope from;
  private final Costing bounded;
  private final Costing precise;
  private final Map<Func, Integer> callsOfClosures = new HashMap<>();
  private final Devirtualizer devirtualizer = new Devirtualizer();
  private final Predicate<Call> wantedInside;
  private int deepest = DEEPEST_NESTING;
  private int expansions;
  private long nodesLeft = 1_000_000;

  private Inliner(Callees callees, PackageScope from, Predicate<Call> wantedInside) {
    this.wantedInside = wantedInside;
    this.callees = callees;
    this.from = from;
    this.bounded = new Costing(callees, false);
    this.precise = new Costing(callees, true);
  }

  /** Takes a declared function or an initializer, and covers its closures. */
  public static void run(Func declaration, Callees callees) {
    run(declaration, callees, call -> true, call -> true);
  }

  /** For a question that may stay open: it meets its {@link LimitException} sooner. */
  public static void attempt(Func declaration, Callees callees, Predicate<Call> wanted) {
    Inliner inliner = new Inliner(callees, declaration.owner, call -> true);
    inliner.deepest = DEEPEST_ATTEMPTED;
    run(declaration, inliner, wanted);
  }

  /**
   * Inlines only the written calls that are {@code wanted}, and those {@code wantedInside} them.
   */
  public static void run(
      Func declaration, Callees callees, Predicate<Call> wanted, Predicate<Call> wantedInside) {
    run(declaration, new Inliner(callees, declaration.owner, wantedInside), wanted);
  }

  /** For a generic function's instance, which the package that uses it compiles. */
  public static void runIn(PackageScope user, Func declaration, Callees callees) {
    run(declaration, new Inliner(callees, user, call -> true), call -> true);
  }

  private static void run(Func declaration, Inliner inliner, Predicate<Call> wanted) {
    Callees callees = inliner.callees;
    List<Caller> callers = new ArrayList<>();
    for (Func func : declaration.withClosures()) {
      Caller caller =
          new Caller(func, new Lazy<>(() -> callees.isBig(func), false), new ArrayList<>());
      CallSite.collect(func.body, null, caller.sites());
      caller.sites().removeIf(site -> !wanted.test(site.call));
      caller.sites().forEach(site -> inliner.resolve(site, func));
      inliner.nodesLeft += (long) NODES_PER_CALL * caller.sites().size();
      callers.add(caller);
    }
    boolean changed = true;
    while (changed) {
      changed = false;
      for (Caller caller : callers) {
        changed |= inliner.inlineAll(caller);
      }
    }
  }

  private boolean inlineAll(Caller caller) {
    List<CallSite> sites = caller.sites();
    boolean changed = false;
    int start = 0;
    while (start < sites.size()) {
      int end = sites.size();
      for (int i = start; i < end; i++) {
        changed |= inline(sites.get(i), caller);
      }
      // A whole generation is counted before any of it is inlined.
      sites.subList(end, sites.size()).forEach(site -> resolve(site, caller.func()));
      start = end;
    }
    return changed;
  }

  private void resolve(CallSite site, Func caller) {
    Call call = site.call;
    if (site.target != null || site.settled) {
      return;
    }
    if (call.op == Op.OCALLINTER) {
      devirtualizer.attempt(call);
    }
    Ir function = call.direct().function();
    if (function instanceof FuncRef named && callees.intrinsics.isIntrinsic(named.symbol)) {
      site.settled = true;
      return;
    }
    Ir target = Targets.of(function, caller, true);
    if (target instanceof Closure closure) {
      callsOfClosures.merge(closure.func, 1, Integer::sum);
    } else if (target != null && !(target instanceof FuncRef)) {
      call.doubt = Targets.describe(target);
      return;
    }
    site.target = target;
  }

  private boolean inline(CallSite site, Caller caller) {
    resolve(site, caller.func());
    Ir target = site.target;
    if (target == null || site.settled) {
      return false;
    }
    site.settled = true;
    Cost cost = bounded.ofTarget(target, from);
    int budget = budget(target, caller);
    if (cost.low() <= budget && cost.high() > budget) {
      cost = precise.ofTarget(target, from);
    }
    if (cost.low() > budget || site.isBeingInlined(target) || !hasBody(site, target)) {
      return false;
    }
    if (cost.high() > budget) {
      site.call.doubt = cost.doubt() != null ? cost.doubt() : nameOf(target, site.call);
      return false;
    }
    expand(site, target, budget, caller);
    return true;
  }

  /** What a package inlined into a function, it exports along with that function. */
  private boolean hasBody(CallSite site, Ir target) {
    if (!(target instanceof FuncRef callee) || ExportedBodies.isAtHand(callee.symbol, from)) {
      return true;
    }
    return (site.within != null
            && site.within.target instanceof FuncRef outer
            && outer.shapes.isEmpty()
            && callees.exported.isAvailable(callee.symbol, outer.symbol.file().owner()))
        || callees.exported.isAvailable(callee.symbol, from);
  }

  private int budget(Ir target, Caller caller) {
    boolean once =
        target instanceof Closure closure && callsOfClosures.getOrDefault(closure.func, 0) == 1;
    return callees.budget(target, caller.func(), once, caller.isBig()::get);
  }

  private void expand(CallSite site, Ir target, int budget, Caller caller) {
    if (site.depth > deepest) {
      throw new LimitException("inlined calls nest more than " + deepest + " deep");
    }
    if (nodesLeft < 0) {
      throw new LimitException("inlining multiplies its size past the limit");
    }
    Call call = site.call;
    Call written = (Call) call.clone();
    nodesLeft -=
        Expansion.apply(call, written.direct(), bodyOf(target), caller.func(), expansions++);
    call.doubt = null;
    call.inlined =
        new Call.Inlined(
            written, target, nameOf(target, written), costOf(target, from, callees), budget);
    devirtualizer.inlined(call, target);
    List<CallSite> inside = new ArrayList<>();
    CallSite.collect(call.inlinedBody(), site, inside);
    inside.removeIf(nested -> !wantedInside.test(nested.call));
    caller.sites().addAll(inside);
  }

  /** Static, so that a cause that keeps it does not keep the inliner. */
  private static IntSupplier costOf(Ir target, PackageScope from, Callees callees) {
    return () -> new Costing(callees, true).ofTarget(target, from).low();
  }

  private Func bodyOf(Ir target) {
    if (target instanceof Closure closure) {
      return closure.func;
    }
    FuncRef function = (FuncRef) target;
    Func body = callees.instance(function.symbol, function.shapes, from).body().func();
    // A wrapper can be inlined although what it wraps cannot.
    return body != null ? body : Func.declared(function.symbol);
  }

  private String nameOf(Ir target, Call call) {
    if (target instanceof FuncRef function) {
      return function.symbol.nameFrom(from);
    }
    return call.function() instanceof Name name && !name.variable.name.isEmpty()
        ? name.variable.name
        : "a function literal";
  }
}
