package noalias.types;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The spec's type identity. */
@SuppressWarnings("ReferenceEquality")
public final class Identity {
  /** Past this depth pairs are remembered, since aliases can double a type at each level. */
  private static final int DEEPEST_UNREMEMBERED = 4;

  private @Nullable IdentityHashMap<Type, Type> assumed;
  private @Nullable Unresolved doubt;

  private Identity() {}

  /** Whether they are known to be identical. */
  public static boolean identical(Type a, Type b) {
    if (a == b && !(a instanceof Unresolved)) {
      return true;
    }
    if (a instanceof Basic || b instanceof Basic) {
      return false;
    }
    Identity comparison = new Identity();
    return comparison.mayMatch(a, b, 0) && comparison.doubt == null;
  }

  /** The unresolved type that alone keeps them from being known identical, if there is one. */
  public static @Nullable Unresolved doubt(Type a, Type b) {
    Identity comparison = new Identity();
    return comparison.mayMatch(a, b, 0) ? comparison.doubt : null;
  }

  private boolean mayMatch(Type a, Type b, int depth) {
    if (a instanceof Unresolved first) {
      if (!(b instanceof Unresolved second
          && first.exact()
          && second.exact()
          && first.what().equals(second.what()))) {
        doubt = first;
      }
      return true;
    }
    if (b instanceof Unresolved second) {
      doubt = second;
      return true;
    }
    if (a == b || (depth > DEEPEST_UNREMEMBERED && wasAssumed(a, b))) {
      return true;
    }
    if (!sameOutline(a, b)) {
      return false;
    }
    List<Type> left = Components.of(a);
    List<Type> right = Components.of(b);
    for (int i = 0; i < left.size(); i++) {
      if (!mayMatch(left.get(i), right.get(i), depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private boolean wasAssumed(Type a, Type b) {
    if (assumed == null) {
      assumed = new IdentityHashMap<>();
    }
    return assumed.put(a, b) == b;
  }

  /** Whether they are identical provided that their components are. */
  static boolean sameOutline(Type a, Type b) {
    if (a instanceof Named x && b instanceof Named y) {
      return x.declaration() == y.declaration() && x.arguments().size() == y.arguments().size();
    } else if (a instanceof Type.Array x && b instanceof Type.Array y) {
      return x.length() == y.length();
    } else if (a instanceof Type.Chan x && b instanceof Type.Chan y) {
      return x.direction() == y.direction();
    } else if (a instanceof Type.Signature x && b instanceof Type.Signature y) {
      return x.variadic() == y.variadic()
          && x.parameters().size() == y.parameters().size()
          && x.results().size() == y.results().size();
    } else if (a instanceof Struct x && b instanceof Struct y) {
      return sameMembers(x.fields(), y.fields());
    } else if (a instanceof Interface x && b instanceof Interface y) {
      return sameMembers(
          new ArrayList<>(x.typeSet().methods().values()),
          new ArrayList<>(y.typeSet().methods().values()));
    }
    return (a instanceof Type.Pointer && b instanceof Type.Pointer)
        || (a instanceof Type.Slice && b instanceof Type.Slice)
        || (a instanceof Type.MapOf && b instanceof Type.MapOf);
  }

  private static boolean sameMembers(List<Member> a, List<Member> b) {
    if (a.size() != b.size()) {
      return false;
    }
    for (int i = 0; i < a.size(); i++) {
      Member x = a.get(i);
      Member y = b.get(i);
      if (!x.isNamed(y.name(), y.packagePath())
          || x.embedded() != y.embedded()
          || !x.tag().equals(y.tag())) {
        return false;
      }
    }
    return true;
  }
}
