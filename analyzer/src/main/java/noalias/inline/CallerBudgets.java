package noalias.inline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.load.Workspace;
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

  /** How much more a function may cost while its inlinable callers stay so. */
  public static int spare(FuncSymbol function, Callees callees) {
    return new CallerBudgets(callees).spare(function);
  }

  private int spare(FuncSymbol function) {
    Integer known = spare.putIfAbsent(function, Cost.BUDGET);
    if (known != null) {
      return known;
    }
    FuncSymbol original = function.original();
    int least = original == null ? Cost.BUDGET : spare(original);
    PackageScope home = function.file().owner();
    Workspace.Reach reach =
        function.outline().receiverType() == null
            ? Workspace.Reach.IMPORTERS
            : Workspace.Reach.DEPENDENTS;
    for (PackageScope user : Mentions.packagesSpelling(function.name(), home, reach)) {
      for (FuncSymbol caller : callersOf(function, user)) {
        least = caller == function ? least : Math.min(least, share(caller, function));
      }
    }
    spare.put(function, least);
    return least;
  }

  /** Thousands of methods can share a name, so their callers are sorted out in one pass. */
  private Set<FuncSymbol> callersOf(FuncSymbol function, PackageScope owner) {
    Map<String, Map<FuncSymbol, Set<FuncSymbol>>> byName = callees.smallCallersIn(owner);
    Map<FuncSymbol, Set<FuncSymbol>> callers = byName.get(function.name());
    if (callers == null) {
      callers = new HashMap<>();
      for (Mention mention : Mentions.of(function.name(), owner)) {
        FuncSymbol caller = owner.functionAt(mention.outline());
        for (Ir node : caller == null ? List.<Ir>of() : nodes(caller)) {
          if (node instanceof FuncRef named && named.symbol.name().equals(function.name())) {
            callers.computeIfAbsent(named.symbol, unused -> new LinkedHashSet<>()).add(caller);
          }
        }
      }
      byName.put(function.name(), callers);
    }
    return callers.getOrDefault(function, Set.of());
  }

  /** Other functions that append may be fixed in the same run, so a callee gets only its share. */
  private int share(FuncSymbol caller, FuncSymbol callee) {
    int claims = 0;
    for (Ir node : nodes(caller)) {
      if (node instanceof FuncRef named
          && (named.symbol.file().owner() == caller.file().owner()
              || named.symbol.file().owner() == callee.file().owner())) {
        claims += named.symbol == callee || appends(named.symbol) ? 1 : 0;
      }
    }
    Cost cost = ImaginedCaller.costOf(caller, callees);
    if (claims == 0 || cost.low() > Cost.BUDGET) {
      return Cost.BUDGET;
    }
    return appends(caller) ? 0 : Math.min(Cost.BUDGET - cost.high(), spare(caller)) / claims;
  }

  /** The cost of one that is too large to inline is no part of its callers'. */
  private boolean appends(FuncSymbol function) {
    for (Ir node : nodes(function)) {
      if (node instanceof Append) {
        return callees.mayBeInlined(function);
      }
    }
    return false;
  }

  /** None once the function is known to be too large to inline. */
  private List<Ir> nodes(FuncSymbol function) {
    Func body = callees.instance(function, List.of(), function.file().owner()).body().func();
    List<Ir> nodes = new ArrayList<>();
    for (Func func : body == null ? List.<Func>of() : body.withClosures()) {
      func.body.visit(nodes::add);
    }
    return nodes;
  }
}
