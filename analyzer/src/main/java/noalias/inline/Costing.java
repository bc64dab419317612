package noalias.inline;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;
import noalias.types.LimitException;
import noalias.types.Type;

/**
 * Costs functions on demand, for one thread. The compiler costs a package's functions callees
 * first, so within a recursive group a callee that comes later counts as not inlinable; so does one
 * whose body no import passes on. Settling either can mean reading whole packages, so a first
 * costing only bounds their effect, and a precise one is made where the bounds leave a decision
 * open.
 */
final class Costing {
  /** Each collection walks the whole stack, so a longer chain would take quadratic time. */
  private static final int LONGEST_CHAIN = 100_000;

  private final Callees callees;
  private final boolean precise;
  private final Set<Instance> active = new HashSet<>();
  private final Map<Func, Cost> closures = new HashMap<>();

  Costing(Callees callees, boolean precise) {
    this.callees = callees;
    this.precise = precise;
  }

  /** The cost of a {@link FuncRef} or a {@link Closure}. */
  Cost ofTarget(Ir target, PackageScope compiled) {
    if (target instanceof Closure closure) {
      return ofClosure(closure.func, compiled);
    }
    FuncRef function = (FuncRef) target;
    Cost cost = of(callees.instance(function.symbol, function.shapes, compiled));
    return function.wrapper && !function.symbol.hasDirective("go:noinline")
        ? ofWrapper(function, cost)
        : cost;
  }

  Cost of(Instance instance) {
    if (callees.intrinsics.isOneInstruction(instance.symbol)) {
      return Cost.exactly(1);
    }
    Cost known = precise ? instance.precise : instance.bounded;
    if (known != null) {
      return known;
    }
    Instance.Body body = instance.body();
    Func func = body.func();
    if (func == null) {
      return body.cost();
    }
    if (!active.add(instance)) {
      return Cost.ANY;
    }
    if (active.size() > LONGEST_CHAIN) {
      throw new LimitException(
          "its calls chain through more than " + LONGEST_CHAIN + " small functions");
    }
    Cost cost = precise ? new Costing(callees, false).of(instance) : Cost.ANY;
    if (!cost.isExact()) {
      cost = CostWalk.of(func, instance.budget(), call -> share(call, func, instance.compiledIn));
    }
    active.remove(instance);
    if (precise) {
      instance.precise = cost;
    } else {
      // First, so that no thread that knows the cost still finds the body.
      if (cost.low() > instance.budget()) {
        instance.dropBody();
      }
      instance.bounded = cost;
    }
    return cost;
  }

  private Cost ofClosure(Func func, PackageScope compiled) {
    Cost cost = closures.get(func);
    if (cost == null) {
      cost = CostWalk.of(func, Budgets.of(func), call -> share(call, func, compiled));
      closures.put(func, cost);
    }
    return cost;
  }

  /** The wrapper passes its arguments and the dictionary's address on, and returns the result. */
  private static Cost ofWrapper(FuncRef function, Cost wrapped) {
    int own = function.op == Op.ONAME ? 4 : 3;
    if (function.symbol.signature() instanceof Type.Signature signature) {
      int results = signature.results().size();
      own += signature.parameters().size() + (function.op == Op.ONAME ? 0 : 1);
      own += results > 1 ? 2 + 4 * results : results;
    }
    Cost call = wrapped.asCall(Cost.BUDGET, Cost.CALL);
    return new Cost(own + call.low(), own + call.high(), call.open(), call.doubt());
  }

  /** What the callee of a call adds to the cost of {@code caller}. */
  private Cost share(Call call, Func caller, PackageScope compiled) {
    Ir function = Call.written(call.function());
    if (function instanceof FuncRef named && callees.intrinsics.isFree(named.symbol)) {
      return Cost.exactly(0);
    }
    boolean parameter =
        function instanceof Name name
            && (name.variable.storage == Variable.Storage.PPARAM || name.variable.owner != caller);
    int unknown = parameter ? Cost.CALL_OF_PARAMETER : Cost.CALL;
    Ir target = Targets.of(function, caller, caller.isCopy);
    if (target == null) {
      return Cost.exactly(unknown);
    } else if (target instanceof Closure) {
      return ofTarget(target, compiled).asCall(budget(target, caller), unknown);
    } else if (target instanceof FuncRef named) {
      return ifAvailable(
          shareOfDeclared(named, caller, compiled, unknown), named, compiled, unknown);
    }
    return new Cost(0, Cost.BUDGET, true, Targets.describe(target));
  }

  /** A caller that is being costed is not big, and no closure counts as called once. */
  private int budget(Ir target, Func caller) {
    return callees.budget(target, caller, false, () -> false);
  }

  private Cost ifAvailable(Cost share, FuncRef callee, PackageScope compiled, int unknown) {
    if ((share.isExact() && share.low() == unknown)
        || ExportedBodies.isAtHand(callee.symbol, compiled)) {
      return share;
    }
    if (!precise) {
      return share.or(unknown);
    }
    return callees.exported.isAvailable(callee.symbol, compiled) ? share : Cost.exactly(unknown);
  }

  private Cost shareOfDeclared(FuncRef callee, Func caller, PackageScope compiled, int unknown) {
    FuncSymbol owner = caller.symbol;
    int budget = budget(callee, caller);
    boolean mayRecur =
        owner != null && !caller.isCopy && owner.file().owner() == callee.symbol.file().owner();
    if (owner == null || !mayRecur) {
      Cost cost = ofTarget(callee, compiled).asCall(budget, unknown);
      return new Cost(cost.low(), cost.high(), false, cost.doubt());
    }
    if (callee.symbol == owner && caller.parent == null) {
      return Cost.exactly(unknown);
    }
    Costing bounds = precise ? new Costing(callees, false) : this;
    Cost bounded = bounds.ofTarget(callee, compiled);
    if (bounded.low() > budget || !bounded.open()) {
      return (precise && !bounded.isExact() ? ofTarget(callee, compiled) : bounded)
          .asCall(budget, unknown);
    }
    if (!precise) {
      return bounded.asCall(budget, unknown).or(unknown);
    }
    return callees.graphOf(owner.file().owner()).isCostedAfter(callee.symbol, owner)
        ? new Cost(unknown, unknown, true, null)
        : ofTarget(callee, compiled).asCall(budget, unknown);
  }
}
