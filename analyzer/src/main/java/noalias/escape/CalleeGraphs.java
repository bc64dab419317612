package noalias.escape;

import java.util.HashMap;
import java.util.Map;
import noalias.inline.Callees;
import noalias.inline.Inliner;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;

/**
 * The flows of the functions that one declaration calls. Its revisions call the same ones, so they
 * share this. It is for one thread at a time.
 */
public final class CalleeGraphs {
  private final Callees callees;
  private final Map<FuncSymbol, Graph> plain = new HashMap<>();

  public CalleeGraphs(Callees callees) {
    this.callees = callees;
  }

  public Callees callees() {
    return callees;
  }

  /** As it is after inlining. */
  Graph of(FuncRef callee) {
    return callee.shapes.isEmpty()
        ? plain.computeIfAbsent(callee.symbol, unused -> draw(callee))
        : draw(callee);
  }

  private Graph draw(FuncRef callee) {
    Func func = Lower.callee(callee.symbol, callee.shapes, statement -> {});
    Inliner.run(func, callees);
    return Graph.of(Passes.afterInlining(func).get(0).root());
  }
}
