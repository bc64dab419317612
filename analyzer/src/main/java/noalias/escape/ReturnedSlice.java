package noalias.escape;

import java.util.ArrayList;
import java.util.List;
import noalias.escape.Graph.Invocation;
import noalias.ir.Call;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;
import noalias.types.Type;

/** A slice that a function gets from one call of another that may be fixed. */
public final class ReturnedSlice {
  /** One variable may take the results of thousands of calls, and each is followed for itself. */
  private static final int MOST_FLOWS = 200;

  private final Escapes escapes;
  private final Invocation invocation;
  private final int index;
  private final Type type;
  private final Location value;

  private ReturnedSlice(Escapes escapes, Invocation invocation, int index, Type type) {
    this.escapes = escapes;
    this.invocation = invocation;
    this.index = index;
    this.type = type;
    this.value = new Location(invocation.in(), invocation.loopDepth());
    escapes.graph.flow(value, invocation.results().get(index));
  }

  public static List<ReturnedSlice> allIn(Escapes escapes) {
    List<ReturnedSlice> slices = new ArrayList<>();
    for (Invocation call : escapes.graph.invocations) {
      PackageScope home = call.callee().symbol.file().owner();
      if ((home == escapes.graph.root.owner || home.program().importGraph().isSelected(home))
          && call.callee().type instanceof Type.Signature signature) {
        for (int i = 0; i < Math.min(signature.results().size(), call.results().size()); i++) {
          if (signature.results().get(i).structure() instanceof Type.Slice) {
            slices.add(new ReturnedSlice(escapes, call, i, signature.results().get(i)));
          }
        }
      }
    }
    return slices;
  }

  public Call call() {
    return invocation.call();
  }

  public FuncSymbol callee() {
    return invocation.callee().symbol;
  }

  /** Its position among the callee's results. */
  public int index() {
    return index;
  }

  public ArrayReach reach() {
    return new ArrayReach(value, type, escapes, MOST_FLOWS);
  }

  public boolean isInLoop() {
    return invocation.loopDepth() > 1;
  }

  /** Whether an array that is made at the call would be on the heap for this reason alone. */
  public boolean outlivesItsIteration() {
    Escapes.Fate fate = escapes.follow(value, 0);
    if (fate.escapes() || !fate.results.isEmpty()) {
      return false;
    }
    Location array = new Location(invocation.in(), invocation.loopDepth());
    escapes.graph.flow(array, value.hole().shift(-1));
    return escapes.follow(array, -1).escapes();
  }
}
