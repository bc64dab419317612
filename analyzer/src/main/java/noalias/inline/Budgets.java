package noalias.inline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import noalias.ir.Func;
import noalias.ir.Shape;
import noalias.ir.Variable;
import noalias.load.version.GoVersion;
import noalias.load.version.Releases;
import noalias.resolve.FuncSymbol;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Vectors;

/** The most that a function may cost to be inlinable, and to be inlined at one call. */
final class Budgets {
  private static final int IN_BIG_CALLER = 20;
  private static final int OF_CLOSURE_CALLED_ONCE = 800;
  private static final int OF_MAP_ACCESS = 2000;
  private static final int VECTOR_CREDIT = 3;

  private Budgets() {}

  /** {@code credit} is the number of budgets that it gets. */
  static int of(FuncSymbol function, int credit) {
    return isMapAccess(function, "runtime_mapaccess2") ? OF_MAP_ACCESS : credit * Cost.BUDGET;
  }

  static int of(Func closure) {
    return Math.max(OF_CLOSURE_CALLED_ONCE, creditOf(closure) * Cost.BUDGET);
  }

  static int atCall(FuncSymbol callee, int credit, Func caller, BooleanSupplier big) {
    FuncSymbol from = caller.symbol;
    return from != null
            && isMapAccess(from, "runtime_mapaccess1")
            && isMapAccess(callee, "runtime_mapaccess2")
        ? OF_MAP_ACCESS
        : credit * plain(big);
  }

  static int atCall(Func closure, boolean calledOnce, BooleanSupplier big) {
    int credit = Math.max(2, creditOf(closure));
    int least = calledOnce ? OF_CLOSURE_CALLED_ONCE : 0;
    return least >= credit * Cost.BUDGET ? least : Math.max(least, credit * plain(big));
  }

  /** The types of a function's receiver, parameters and results. */
  static List<Type> typesOf(FuncSymbol function) {
    List<Type> types = new ArrayList<>();
    Type receiver = function.hasPointerReceiver() ? null : function.receiver();
    if (receiver != null) {
      types.add(receiver);
    }
    if (function.signature() instanceof Type.Signature signature) {
      types.addAll(signature.parameters());
      types.addAll(signature.results());
    }
    return types;
  }

  /** {@code shapes} has one entry for each type parameter of the function, or none. */
  static int creditOf(FuncSymbol function, List<Shape> shapes) {
    for (Type type : typesOf(function)) {
      int index = type instanceof TypeParam ? function.typeParameters().indexOf(type) : -1;
      boolean shaped = index >= 0 && index < shapes.size();
      if (shaped ? shapes.get(index).kind() == Shape.Kind.VECTOR : Vectors.isVector(type)) {
        return VECTOR_CREDIT;
      }
    }
    return 1;
  }

  private static int creditOf(Func closure) {
    if (anyVector(closure.parameters) || anyVector(closure.results)) {
      return VECTOR_CREDIT;
    }
    return anyVector(closure.captured)
        ? Releases.vectorClosureCredit(closure.owner.program().rules())
        : 1;
  }

  private static boolean anyVector(Iterable<Variable> variables) {
    for (Variable variable : variables) {
      if (Vectors.isVector(variable.type)) {
        return true;
      }
    }
    return false;
  }

  private static int plain(BooleanSupplier big) {
    return big.getAsBoolean() ? IN_BIG_CALLER : Cost.BUDGET;
  }

  private static boolean isMapAccess(FuncSymbol function, String prefix) {
    GoVersion release = function.file().owner().program().rules();
    return function.name().startsWith(prefix)
        && function.packagePath().equals("internal/runtime/maps")
        && Releases.inlinesMapAccess(release);
  }
}
