package noalias.inline;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import noalias.ir.Shape;
import noalias.load.BuildContext;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;

/** What one run has learnt about the functions that are called. All threads share it. */
public final class Callees {
  final Intrinsics intrinsics;
  private final Map<FuncSymbol, Instance> plain = new ConcurrentHashMap<>();
  private final Map<FuncSymbol, Map<String, Instance>> generic = new ConcurrentHashMap<>();
  private final Map<PackageScope, CallGraph> graphs = new ConcurrentHashMap<>();

  public Callees(BuildContext context) {
    this(new Intrinsics(context.goarch(), context.rules()));
  }

  private Callees(Intrinsics intrinsics) {
    this.intrinsics = intrinsics;
  }

  /** What the inliner takes a function that is not generic to cost. */
  public Cost costOf(FuncSymbol function) {
    return new Costing(this, true).of(instance(function, List.of()));
  }

  public boolean mayBeInlined(FuncSymbol function) {
    return new Costing(this, false).of(instance(function, List.of())).low() <= Cost.BUDGET;
  }

  /** Lets go of a private copy of a package. */
  public void forget(PackageScope copy) {
    for (FuncSymbol function : copy.functions()) {
      plain.remove(function);
      generic.remove(function);
    }
    graphs.remove(copy);
  }

  Instance instance(FuncSymbol symbol, List<Shape> shapes) {
    if (shapes.isEmpty()) {
      return plain.computeIfAbsent(symbol, key -> new Instance(key, List.of()));
    }
    StringBuilder key = new StringBuilder();
    for (Shape shape : shapes) {
      key.append(shape.key()).append(' ');
    }
    return generic
        .computeIfAbsent(symbol, unused -> new ConcurrentHashMap<>())
        .computeIfAbsent(key.toString(), unused -> new Instance(symbol, shapes));
  }

  CallGraph graphOf(PackageScope owner) {
    return graphs.computeIfAbsent(owner, CallGraph::new);
  }
}
