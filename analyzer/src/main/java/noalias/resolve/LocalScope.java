package noalias.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** The blocks that are open while a body is walked, in one table so that lookups stay cheap. */
public final class LocalScope implements LexicalScope {
  private record Binding(String name, Symbol symbol, int depth, @Nullable Binding shadowed) {}

  private final LexicalScope parent;
  private final boolean generic;
  private final Observer observer;
  private final Map<String, Binding> visible = new HashMap<>();
  private final List<Binding> inOrder = new ArrayList<>();
  private int depth;

  public LocalScope(LexicalScope parent, boolean generic, Observer observer) {
    this.parent = parent;
    this.generic = generic;
    this.observer = observer;
  }

  public void open() {
    depth++;
  }

  public void close() {
    while (!inOrder.isEmpty() && inOrder.get(inOrder.size() - 1).depth() == depth) {
      Binding ended = inOrder.remove(inOrder.size() - 1);
      if (ended.shadowed() == null) {
        visible.remove(ended.name());
      } else {
        visible.put(ended.name(), ended.shadowed());
      }
    }
    depth--;
  }

  public void declare(Expr.Name name, Symbol symbol) {
    if (!name.isBlank()) {
      Binding binding = new Binding(name.name(), symbol, depth, visible.get(name.name()));
      visible.put(name.name(), binding);
      inOrder.add(binding);
      observer.declared(name, symbol);
    }
  }

  /** Whether {@code :=} would assign to the name and not declare it. */
  public boolean isInInnermostBlock(String name) {
    Binding binding = visible.get(name);
    return binding != null && binding.depth() == depth;
  }

  @Override
  public Symbol lookup(String name) {
    Binding binding = visible.get(name);
    return binding != null ? binding.symbol() : parent.lookup(name);
  }

  @Override
  public FileScope file() {
    return parent.file();
  }

  @Override
  public boolean isLocal() {
    return true;
  }

  @Override
  public boolean isInGenericFunction() {
    return generic;
  }

  @Override
  public Observer observer() {
    return observer;
  }
}
