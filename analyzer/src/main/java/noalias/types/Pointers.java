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
public record Pointers(
    boolean certain, List<TypeParam> parameters, @Nullable Unresolved unresolved) {
  private static final Pointers YES = new Pointers(true, List.of(), null);
  private static final Pointers NO = new Pointers(false, List.of(), null);
  private static final Pointers CYCLE = new Pointers(false, List.of(), Unresolved.CYCLE);

  public boolean none() {
    return !certain && parameters.isEmpty() && unresolved == null;
  }

  public static Pointers of(Type type) {
    Type underlying = type.underlying();
    boolean nests =
        underlying instanceof Struct
            || underlying instanceof Type.Array
            || underlying instanceof TypeParam;
    return nests ? of(type, new Visited<>(CYCLE)) : ofSimple(underlying);
  }

  private static Pointers of(Type type, Visited<Pointers> visited) {
    if (type instanceof Named named) {
      return visited.once(named, () -> of(named.underlying(), visited));
    } else if (type instanceof Type.Array array) {
      Pointers element = array.length() == 0 ? NO : of(array.element(), visited);
      return array.length() == Type.Array.UNKNOWN_LENGTH && !element.none()
          ? new Pointers(false, List.of(), new Unresolved("the length of an array", false))
          : element;
    } else if (type instanceof Struct struct) {
      Pointers known = struct.pointers;
      if (known == null) {
        known = ofFields(struct, visited);
        struct.pointers = known;
      }
      return known;
    } else if (type instanceof TypeParam parameter) {
      return ofParameter(parameter, visited);
    }
    return ofSimple(type);
  }

  private static Pointers ofSimple(Type type) {
    if (type instanceof Basic basic) {
      return basic.isString() || basic == Basic.UNSAFE_POINTER ? YES : NO;
    }
    return type instanceof Unresolved unresolved ? new Pointers(false, List.of(), unresolved) : YES;
  }

  private static Pointers ofFields(Struct struct, Visited<Pointers> visited) {
    List<TypeParam> parameters = new ArrayList<>();
    Unresolved unresolved = null;
    for (Member field : struct.fields()) {
      Pointers pointers = of(field.type(), visited);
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

  private static Pointers ofParameter(TypeParam parameter, Visited<Pointers> visited) {
    boolean all = !parameter.terms().isEmpty();
    boolean none = all;
    for (Type.Term term : parameter.terms()) {
      Type type = term.type().underlying();
      boolean holdsByValue =
          type instanceof Type.Array || type instanceof Struct || type instanceof TypeParam;
      if (holdsByValue && Components.isDerived(type)) {
        // It may hold the very parameter that it constrains.
        return new Pointers(false, List.of(parameter), null);
      }
      Pointers pointers = of(type, visited);
      all &= pointers.certain();
      none &= pointers.none();
    }
    return all ? YES : none ? NO : new Pointers(false, List.of(parameter), null);
  }
}
