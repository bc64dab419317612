package noalias.inline;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Shape;
import noalias.load.BuildContext;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;
import noalias.types.Lazy;

/** What one run has learnt about the functions that are called. All threads share it. */
public final class Callees {
  final Intrinsics intrinsics;
  final References references = new References();
  final ExportedBodies exported = new ExportedBodies(this);
  private final Map<FuncSymbol, Instance> plain = new ConcurrentHashMap<>();
  private final Map<FuncSymbol, Map<String, Instance>> generic = new ConcurrentHashMap<>();
  private final Map<PackageScope, Map<String, Map<FuncSymbol, Set<FuncSymbol>>>> smallCallers =
      new ConcurrentHashMap<>();

  private final Map<PackageScope, CallGraph> graphs = new ConcurrentHashMap<>();
  private final Map<PackageScope, Lazy<Set<String>>> bigInitializers = new ConcurrentHashMap<>();

  public Callees(BuildContext context) {
    this.intrinsics = new Intrinsics(context);
  }

  /** What the inliner takes a function that is not generic to cost. */
  Cost costOf(FuncSymbol function) {
    return new Costing(this, true).of(instance(function, List.of(), function.file().owner()));
  }

  public boolean mayBeInlined(FuncSymbol function) {
    Instance instance = instance(function, List.of(), function.file().owner());
    return new Costing(this, false).of(instance).low() <= instance.budget();
  }

  /** The most that a {@link FuncRef} or a {@link Closure} may cost to be inlined at one call. */
  int budget(Ir target, Func caller, boolean calledOnce, BooleanSupplier big) {
    if (target instanceof Closure closure) {
      return Budgets.atCall(closure.func, calledOnce, big);
    }
    FuncRef callee = (FuncRef) target;
    int credit = instance(callee.symbol, callee.shapes, caller.owner).body().credit();
    return Budgets.atCall(callee.symbol, credit, caller, big);
  }

  /** Whether only the cheapest callees are inlined into a function. */
  boolean isBig(Func func) {
    return func.kind == Func.Kind.INITIALIZER
        ? bigInitializers
            .computeIfAbsent(
                func.owner,
                owner ->
                    new Lazy<>(() -> CallerSize.inBigInitializers(owner, references), Set.of()))
            .get()
            .contains(CallerSize.keyOf(func.at))
        : CallerSize.isBig(func.body);
  }

  /** Lets go of a private copy of a package. */
  public void forget(PackageScope copy) {
    for (FuncSymbol function : copy.functionsSoFar()) {
      plain.remove(function);
      generic.remove(function);
    }
    graphs.remove(copy);
    smallCallers.remove(copy);
    references.forget(copy);
    bigInitializers.remove(copy);
  }

  /** Keeps what is known of some packages, which must not have seen any of the others. */
  public void keepOnly(Predicate<PackageScope> kept) {
    plain.keySet().removeIf(function -> !kept.test(function.file().owner()));
    // An instance holds its type arguments, which may come from any package.
    generic.clear();
    smallCallers.clear();
    graphs.keySet().removeIf(kept.negate());
    bigInitializers.keySet().removeIf(kept.negate());
    references.keepOnly(kept);
    exported.keepOnly(kept);
  }

  /** Each package compiles its own instances of a generic function, from one shared body. */
  Instance instance(FuncSymbol symbol, List<Shape> shapes, PackageScope user) {
    if (shapes.isEmpty()) {
      return plain.computeIfAbsent(symbol, key -> new Instance(key, List.of()));
    }
    StringBuilder key = new StringBuilder();
    for (Shape shape : shapes) {
      key.append(shape.key()).append(' ');
    }
    return generic
        .computeIfAbsent(symbol, unused -> new ConcurrentHashMap<>())
        .computeIfAbsent(key.toString(), unused -> new Instance(symbol, shapes))
        .compiledIn(user);
  }

  /** By name and then by function, the callers in a package that may be inlinable. */
  Map<String, Map<FuncSymbol, Set<FuncSymbol>>> smallCallersIn(PackageScope owner) {
    return smallCallers.computeIfAbsent(owner, key -> new ConcurrentHashMap<>());
  }

  CallGraph graphOf(PackageScope owner) {
    return graphs.computeIfAbsent(owner, key -> new CallGraph(key, references));
  }
}
