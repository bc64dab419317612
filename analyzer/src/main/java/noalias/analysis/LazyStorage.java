package noalias.analysis;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import noalias.escape.CalleeGraphs;
import noalias.escape.Escapes;
import noalias.escape.Passes;
import noalias.inline.Callees;
import noalias.inline.CallerBudgets;
import noalias.inline.Cost;
import noalias.inline.ImaginedCaller;
import noalias.inline.Inliner;
import noalias.ir.Func;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Observer;
import noalias.site.storage.Answer;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Storage;
import noalias.stackbuffer.Homes;
import noalias.stackbuffer.InliningGains;
import noalias.syntax.Decl;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/** Compiles a declaration anew, with every call inlined, for each setting that is asked about. */
final class LazyStorage implements Storage {
  /**
   * Each fix follows its slices through them, so a long chain of calls would take quadratic time.
   */
  private static final int MOST_CALLEES = 64;

  /** The first function of one compilation, and the slices of them all. */
  private record Analysed(Func root, Escapes escapes, List<GrownSlice> slices) {}

  private final @Nullable FuncSymbol function;
  private final Supplier<List<Func>> lower;
  private final Callees callees;
  private final CalleeGraphs graphs;
  private final Map<Setting, @Nullable List<GrownSlice>> known = new EnumMap<>(Setting.class);
  private @Nullable CostRange cost;

  private LazyStorage(
      @Nullable FuncSymbol function, Supplier<List<Func>> lower, CalleeGraphs graphs) {
    this.function = function;
    this.lower = lower;
    this.callees = graphs.callees();
    this.graphs = graphs;
  }

  static Storage of(FuncSymbol function, CalleeGraphs graphs) {
    return new LazyStorage(function, () -> List.of(Lower.function(function).func()), graphs);
  }

  static Storage of(Decl.Group variables, FileScope file, CalleeGraphs graphs) {
    return new LazyStorage(null, () -> initializers(variables, file), graphs);
  }

  private static List<Func> initializers(Decl.Group variables, FileScope file) {
    return variables.specs().stream()
        .map(spec -> Lower.initializer((Decl.ValueSpec) spec, file, Observer.NONE).func())
        .toList();
  }

  @Override
  public synchronized @Nullable List<GrownSlice> slices(Setting setting) {
    if (setting != Setting.OWN_BODY && inlinable() == Answer.NO) {
      return List.of();
    }
    if (!known.containsKey(setting)) {
      try {
        known.put(setting, compile(setting).slices());
      } catch (LimitException tooMuch) {
        known.put(setting, null);
      }
    }
    return known.get(setting);
  }

  @Override
  public Answer inlinable() {
    return cost().low() > Cost.BUDGET
        ? Answer.NO
        : cost().high() > Cost.BUDGET ? Answer.UNKNOWN : Answer.YES;
  }

  @Override
  public synchronized CostRange cost() {
    if (cost == null) {
      Cost bounds = function == null ? Cost.NEVER : ImaginedCaller.costOf(function, callees);
      cost = new CostRange(bounds.low(), bounds.high());
    }
    return cost;
  }

  @Override
  public int spareCostOfCallers() {
    return function == null ? Cost.BUDGET : CallerBudgets.spare(function, callees);
  }

  @Override
  public boolean gainsFromInlining() {
    try {
      Analysed own = compile(Setting.OWN_BODY);
      Analysed copy = compile(Setting.INLINED_AND_READ);
      return InliningGains.fromArguments(own.root(), own.escapes())
          || InliningGains.objectsOnStack(copy.root(), copy.escapes())
              > InliningGains.objectsOnStack(own.root(), own.escapes());
    } catch (LimitException tooMuch) {
      return true;
    }
  }

  private Analysed compile(Setting setting) {
    boolean inlined = setting != Setting.OWN_BODY;
    List<GrownSlice> slices = new ArrayList<>();
    Analysed first = null;
    for (Func lowered : lower.get()) {
      Func declaration = lowered;
      if (inlined && function != null) {
        boolean keeps = setting == Setting.INLINED_AND_KEPT;
        declaration = ImaginedCaller.of(function, lowered, keeps, callees);
      } else {
        Inliner.attempt(declaration, callees, call -> true);
      }
      for (Passes.Unit unit : Passes.afterInlining(declaration)) {
        Escapes escapes = Passes.escapes(unit, graphs, MOST_CALLEES);
        first = first != null ? first : new Analysed(unit.root(), escapes, slices);
        unit.funcs().forEach(func -> slices.addAll(Homes.of(func, escapes, inlined)));
      }
    }
    return Objects.requireNonNull(first);
  }
}
