package noalias.site;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import noalias.types.Lazy;

/** A list that is worked out when it is first read. */
public final class LazyList<T> extends AbstractList<T> {
  private final Lazy<List<T>> elements;

  public LazyList(Supplier<List<T>> compute) {
    this.elements = new Lazy<>(compute, List.of());
  }

  @Override
  public T get(int index) {
    return elements.get().get(index);
  }

  @Override
  public int size() {
    return elements.get().size();
  }
}
