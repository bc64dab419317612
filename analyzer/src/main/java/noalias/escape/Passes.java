package noalias.escape;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import noalias.inline.Callees;
import noalias.ir.Func;
import noalias.lower.DeadLocals;
import noalias.lower.LoopVariables;

/** The passes between inlining and escape analysis, in the compiler's order. */
public final class Passes {
  /** Functions that are analysed together: one that stands alone, then the closures it makes. */
  public record Unit(Func root, List<Func> funcs) {}

  private Passes() {}

  /**
   * Gives all that is compiled of a declaration, itself first. A literal that captures nothing is a
   * function in its own right, so it is compiled even if every use of it is inlined or removed.
   */
  public static List<Unit> afterInlining(Func declaration) {
    List<Unit> units = new ArrayList<>();
    add(declaration, new HashSet<>(), units);
    return units;
  }

  /** Made when first asked for. It reads as many callees as it needs. */
  public static Supplier<Escapes> escapes(Unit unit, Callees callees) {
    Escapes[] made = new Escapes[1];
    return () -> {
      made[0] =
          made[0] != null ? made[0] : escapes(unit, new CalleeGraphs(callees), Integer.MAX_VALUE);
      return made[0];
    };
  }

  public static Escapes escapes(Unit unit, CalleeGraphs graphs, int mostCallees) {
    return new Escapes(unit.root(), graphs, mostCallees);
  }

  private static void add(Func func, Set<Func> compiled, List<Unit> units) {
    if ((func.parent == null || !func.capturesAnything()) && !compiled.contains(func)) {
      func.withClosures().forEach(LoopVariables::rewrite);
      DeadLocals.remove(func);
      List<Func> funcs = func.withClosures();
      compiled.addAll(funcs);
      units.add(new Unit(func, funcs));
    }
    for (Func closure : func.closures) {
      add(closure, compiled, units);
    }
  }
}
