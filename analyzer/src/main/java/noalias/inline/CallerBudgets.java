package noalias.inline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;

/** An inlinable function's cost is part of its callers' costs, and of their callers' in turn. */
public final class CallerBudgets {
  private final Callees callees;
  private final Map<FuncSymbol, Integer> spare = new HashMap<>();

  private CallerBudgets(Callees callees) {
    this.callees = callees;
  }

  /** How much more a function may cost while its package's inlinable functions stay so. */
  public static int spare(FuncSymbol function, Callees callees) {
    return new CallerBudgets(callees).spare(function);
  }

  private int spare(FuncSymbol function) {
    Integer known = spare.putIfAbsent(function, Cost.BUDGET);
    if (known != null) {
      return known;
    }
    int least = Cost.BUDGET;
    PackageScope owner = function.file().owner();
    for (Mention mention : Mentions.of(function.name(), owner)) {
      FuncSymbol caller = owner.functionAt(mention.outline());
      int calls = caller == null || caller == function ? 0 : calls(caller, function);
      if (caller != null && calls > 0) {
        Cost cost = ImaginedCaller.costOf(caller, callees);
        if (cost.low() <= Cost.BUDGET) {
          least = Math.min(least, Math.min(Cost.BUDGET - cost.high(), spare(caller)) / calls);
        }
      }
    }
    spare.put(function, least);
    return least;
  }

  /** None if the caller is certainly too large to inline. */
  private int calls(FuncSymbol caller, FuncSymbol callee) {
    Func body = callees.instance(caller, List.of(), caller.file().owner()).body.get().func();
    int[] count = {0};
    for (Func func : body == null ? List.<Func>of() : body.withClosures()) {
      func.body.visit(
          node -> count[0] += node instanceof FuncRef named && named.symbol == callee ? 1 : 0);
    }
    return count[0];
  }
}
