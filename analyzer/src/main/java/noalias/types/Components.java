package noalias.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Takes types apart, for the walks that treat every kind of type alike. */
public final class Components {
  private Components() {}

  /** The types written directly inside a type. For a named type, these are its arguments. */
  public static List<Type> of(Type type) {
    if (type instanceof Named named) {
      return named.arguments();
    } else if (type instanceof Type.Pointer pointer) {
      return List.of(pointer.element());
    } else if (type instanceof Type.Slice slice) {
      return List.of(slice.element());
    } else if (type instanceof Type.Array array) {
      return List.of(array.element());
    } else if (type instanceof Type.Chan chan) {
      return List.of(chan.element());
    } else if (type instanceof Type.MapOf map) {
      return List.of(map.key(), map.value());
    } else if (type instanceof Type.Signature func) {
      List<Type> all = new ArrayList<>(func.parameters());
      all.addAll(func.results());
      return all;
    } else if (type instanceof Struct struct) {
      return typesOf(struct.fields());
    } else if (type instanceof Interface face) {
      return typesOf(face.typeSet().methods().values());
    }
    return List.of();
  }

  /** Whether it hangs on a type parameter: what the compiler calls a derived type. */
  public static boolean isDerived(Type type) {
    return !(type instanceof Basic) && anyDerived(List.of(type));
  }

  public static boolean anyDerived(List<Type> types) {
    return !types.isEmpty()
        && anyDerived(types, Collections.newSetFromMap(new IdentityHashMap<>(2)));
  }

  private static boolean anyDerived(List<Type> types, Set<Type> seen) {
    for (Type type : types) {
      if (type instanceof TypeParam
          || (type instanceof Named named && named.declaration().isInGenericFunction())) {
        return true;
      }
      List<Type> parts = of(type);
      if (!parts.isEmpty() && seen.add(type) && anyDerived(parts, seen)) {
        return true;
      }
    }
    return false;
  }

  private static List<Type> typesOf(Iterable<Member> members) {
    List<Type> types = new ArrayList<>();
    for (Member member : members) {
      types.add(member.type());
    }
    return types;
  }
}
