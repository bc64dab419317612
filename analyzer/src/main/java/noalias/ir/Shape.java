package noalias.ir;

import java.util.ArrayList;
import java.util.List;
import noalias.types.Basic;
import noalias.types.Interface;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;
import noalias.types.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * As much of a type argument's shape as can change what its generic function costs, which is
 * whether conversions are free, or what it may cost. Instances that agree in this are costed once.
 */
public record Shape(Kind kind, @Nullable Basic basic) {
  public enum Kind {
    BASIC,
    EMPTY_INTERFACE,
    INTERFACE,
    VECTOR,
    OTHER,
    UNKNOWN
  }

  public static Shape of(Type type) {
    boolean known = !(type instanceof TypeParam parameter) || parameter.hasCoreType();
    Type structure = type.structure();
    if (!known || structure instanceof Unresolved) {
      return new Shape(Kind.UNKNOWN, null);
    } else if (structure instanceof Basic basic) {
      return new Shape(Kind.BASIC, basic);
    } else if (structure instanceof Interface face) {
      return new Shape(face.isEmpty() ? Kind.EMPTY_INTERFACE : Kind.INTERFACE, null);
    }
    return new Shape(Vectors.isVector(structure) ? Kind.VECTOR : Kind.OTHER, null);
  }

  public static List<Shape> ofAll(List<Type> types) {
    List<Shape> shapes = new ArrayList<>(types.size());
    for (Type type : types) {
      shapes.add(of(type));
    }
    return shapes;
  }

  public boolean isInterface() {
    return kind == Kind.EMPTY_INTERFACE || kind == Kind.INTERFACE;
  }

  /** A spelling that tells shapes apart. */
  public String key() {
    return basic != null ? basic.name() : kind.name();
  }
}
