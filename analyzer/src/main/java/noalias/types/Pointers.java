package noalias.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether values of a type hold pointers: certainly, certainly not, or depending on something.
 *
 * @param parameters the type parameters that would bring pointers in
 * @param unresolved a type that might
 */
public record Pointers(boolean certain, List<TypeParam> parameters, @Nullable Unresolved unresolved) {
  private static final Pointers YES = new Pointers(true, List.of(), null);
  private static final Pointers NO = new Pointers(false, List.of(), null);
  static final Pointers CYCLE = new Pointers(false, List.of(), Unresolved.CYCLE);

  /** Instances of a generic type that holds ever larger instances of itself never end. */
  private static final int DEEPEST_INSTANCE = 1000;

  public boolean none() {
    return !certain && parameters.isEmpty() && unresolved == null;
  }

  public static Pointers of(Type type) {
    if (type instanceof Named named && nesting(named) > DEEPEST_INSTANCE) {
      return CYCLE;
    }
    Type underlying = type.underlying();
    if (underlying instanceof Basic basic) {
      return basic.isString() || basic == Basic.UNSAFE_POINTER ? YES : NO;
    } else if (underlying instanceof Type.Array array) {
      Pointers element = array.length() == 0 ? NO : of(array.element());
      return array.length() == Type.Array.UNKNOWN_LENGTH && !element.none()
          ? new Pointers(false, List.of(), new Unresolved("the length of an array", false))
          : element;
    } else if (underlying instanceof Struct struct) {
      return struct.pointers.get();
    } else if (underlying instanceof TypeParam parameter) {
      return ofParameter(parameter);
    } else if (underlying instanceof Unresolved unresolved) {
      return new Pointers(false, List.of(), unresolved);
    }
    return YES;
  }

  static Pointers ofFields(Struct struct) {
    List<TypeParam> parameters = new ArrayList<>();
    Unresolved unresolved = null;
    for (Member field : struct.fields()) {
      Pointers pointers = of(field.type());
      if (pointers.certain()) {
        return YES;
      }
      for (TypeParam parameter : pointers.parameters()) {
        if (!parameters.contains(parameter)) {
          parameters.add(parameter);
        }
      }
      unresolved = unresolved != null ? unresolved : pointers.unresolved();
    }
    return new Pointers(false, parameters, unresolved);
  }

  private static Pointers ofParameter(TypeParam parameter) {
    boolean all = !parameter.terms().isEmpty();
    boolean none = all;
    for (Type.Term term : parameter.terms()) {
      Pointers pointers = of(term.type());
      all &= pointers.certain();
      none &= pointers.none();
    }
    return all ? YES : none ? NO : new Pointers(false, List.of(parameter), null);
  }

  private static int nesting(Type type) {
    int depth = 0;
    for (List<Type> inner = Components.of(type);
        !inner.isEmpty() && depth <= DEEPEST_INSTANCE;
        inner = Components.of(inner.get(0))) {
      depth++;
    }
    return depth;
  }
}
