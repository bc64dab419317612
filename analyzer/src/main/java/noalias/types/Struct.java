package noalias.types;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A struct type. It remembers what was derived from it, since structs nest exponentially. */
public final class Struct implements Type {
  private static final int MOST_FIELDS_SEARCHED_IN_TURN = 32;

  private final List<Member> fields;
  private final Map<String, Integer> indexByName;
  volatile @Nullable Pointers pointers;
  volatile Sizes.@Nullable Layout layout;

  public Struct(List<Member> fields) {
    this.fields = fields;
    this.indexByName = fields.size() > MOST_FIELDS_SEARCHED_IN_TURN ? index(fields) : Map.of();
  }

  public List<Member> fields() {
    return fields;
  }

  /** The position of a field that code in {@code packagePath} may name, or -1. */
  public int indexOf(String name, String packagePath) {
    if (!indexByName.isEmpty()) {
      int index = indexByName.getOrDefault(name, -1);
      return index >= 0 && fields.get(index).isNamed(name, packagePath) ? index : -1;
    }
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).isNamed(name, packagePath)) {
        return i;
      }
    }
    return -1;
  }

  private static Map<String, Integer> index(List<Member> fields) {
    Map<String, Integer> index = new HashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      index.put(fields.get(i).name(), i);
    }
    return index;
  }
}
