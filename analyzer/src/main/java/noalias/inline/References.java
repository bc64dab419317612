package noalias.inline;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.syntax.TopLevel;

/** The functions and methods that each declaration names, in the order the compiler meets them. */
final class References {
  private final Map<PackageScope, Map<TopLevel, List<FuncSymbol>>> known =
      new ConcurrentHashMap<>();

  List<FuncSymbol> of(Mention declaration) {
    Map<TopLevel, List<FuncSymbol>> inPackage =
        known.computeIfAbsent(declaration.file().owner(), key -> new ConcurrentHashMap<>());
    List<FuncSymbol> named = inPackage.get(declaration.outline());
    if (named == null) {
      Set<FuncSymbol> found = new LinkedHashSet<>();
      for (Func func : Lower.all(declaration)) {
        add(func.body, found);
      }
      named = List.copyOf(found);
      inPackage.put(declaration.outline(), named);
    }
    return named;
  }

  void forget(PackageScope copy) {
    known.remove(copy);
  }

  private static void add(Ir code, Set<FuncSymbol> into) {
    code.visit(
        node -> {
          if (node instanceof FuncRef function) {
            into.add(function.symbol);
          } else if (node instanceof Closure closure) {
            add(closure.func.body, into);
          }
        });
  }
}
