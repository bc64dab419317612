package noalias.inline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.ir.Call;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.FuncSymbol;
import noalias.syntax.Node;
import noalias.types.Type;

/** Stands for all of a function's callers. It leaves no trace of the function in any cache. */
public final class ImaginedCaller {
  private ImaginedCaller() {}

  /** Bounds on the function's cost, as narrow as it takes to tell whether it can be inlined. */
  public static Cost costOf(FuncSymbol function, Callees callees) {
    Instance instance = new Instance(function, List.of());
    Cost cost = new Costing(callees, false).of(instance);
    return cost.low() <= Cost.BUDGET && cost.high() > Cost.BUDGET
        ? new Costing(callees, true).of(instance)
        : cost;
  }

  /**
   * A function that inlines {@code callee}, whatever it costs, with arguments of which nothing is
   * known. It stores the results on the heap if it {@code keeps} them.
   */
  public static Func of(FuncSymbol function, Func callee, boolean keeps, Callees callees) {
    Func caller = Func.declared(function);
    Node at = callee.at;
    List<Ir> arguments = new ArrayList<>();
    for (Variable parameter : callee.parameters) {
      arguments.add(Ir.leaf(Op.OARITH, parameter.type, at));
    }
    List<Ir> targets = new ArrayList<>();
    for (Variable result : callee.results) {
      Ir local = Variable.temporary(result.type, caller, at).use(at);
      targets.add(keeps ? new Ir(Op.ODEREF, result.type, at, Ir.absent(at)) : local);
    }
    Call call =
        new Call(Op.OCALLFUNC, Type.Tuple.VOID, at, Ir.absent(at), arguments, Ir.absent(at));
    Expansion.apply(call, (Call) call.clone(), callee, caller, -1);
    caller.body = Ir.statement(Op.OAS2FUNC, at, Ir.list(at, targets), Ir.list(at, List.of(call)));
    // Nothing is inlined into the copies of the callee's function literals.
    Set<Ir> direct = new HashSet<>();
    call.inlinedBody().visit(direct::add);
    Inliner.attempt(caller, callees, direct::contains);
    return caller;
  }
}
