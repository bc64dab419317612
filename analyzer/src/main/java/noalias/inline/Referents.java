package noalias.inline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import noalias.ir.AbstractMethod;
import noalias.ir.Closure;
import noalias.ir.FuncRef;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Symbol;

/** What some live code names, in the order the compiler meets it. */
final class Referents {
  final Set<FuncSymbol> functions = new LinkedHashSet<>();
  final List<Symbol.Global> globals = new ArrayList<>(0);
  private final Set<String> abstractMethods = new HashSet<>();

  void add(Ir code) {
    code.visit(
        node -> {
          if (node instanceof FuncRef function) {
            functions.add(function.symbol);
          } else if (node instanceof Global global && global.symbol != null) {
            globals.add(global.symbol);
          } else if (node instanceof AbstractMethod method) {
            abstractMethods.add(method.name);
          } else if (node instanceof Closure closure) {
            add(closure.func.body);
          }
        });
  }

  /** Whether it names the function, or an interface's method that may be devirtualized to it. */
  boolean mayCall(FuncSymbol function) {
    return functions.contains(function)
        || (function.outline().receiverType() != null && abstractMethods.contains(function.name()));
  }
}
