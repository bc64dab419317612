package noalias.site.facts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.resolve.Symbol;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import org.jspecify.annotations.Nullable;

/** Which of the names that a declaration declares are in scope at each offset. */
final class LocalNames {
  /** A name and its scope, within which it hides {@code outer}. */
  private record Binding(Symbol symbol, int start, int end, @Nullable Binding outer)
      implements Node {}

  private final Map<String, List<Binding>> bindings = new HashMap<>();

  /** Names must come in source order. */
  void declare(Expr.Name name, Symbol symbol, int scopeEnd) {
    Binding binding = new Binding(symbol, name.end(), scopeEnd, bindingAt(name.name(), name.end()));
    bindings.computeIfAbsent(name.name(), unused -> new ArrayList<>(1)).add(binding);
  }

  @Nullable Symbol at(String name, int offset) {
    Binding innermost = bindingAt(name, offset);
    return innermost == null ? null : innermost.symbol;
  }

  private @Nullable Binding bindingAt(String name, int offset) {
    List<Binding> alike = bindings.getOrDefault(name, List.of());
    int begun = Spans.countBefore(alike, offset + 1);
    Binding binding = begun == 0 ? null : alike.get(begun - 1);
    while (binding != null && binding.end <= offset) {
      binding = binding.outer;
    }
    return binding;
  }
}
