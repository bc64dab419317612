package noalias.profile.match;

import java.util.List;
import noalias.profile.pprof.PprofFunction;
import noalias.query.ArraySizes;
import noalias.resolve.FuncSymbol;
import noalias.syntax.Expr;
import noalias.types.Pointers;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The size of a slice's elements, which in generic code only the function's symbol can tell. */
final class ShapeSizes {
  private static final String SHAPE = "go.shape.";
  private static final int WORD = 8;

  private ShapeSizes() {}

  /** Null if neither the code nor the shape, such as that of a struct, gives it. */
  static @Nullable ArraySizes of(
      Expr slice, SourceDeclaration body, @Nullable PprofFunction instance) {
    Type element = body.facts().typeOf(slice).sliceElement();
    long size = body.facts().sizeOf(element);
    if (size > 0) {
      return new ArraySizes(size, !Pointers.of(element).none());
    }
    FuncSymbol function = body.function();
    int index = function == null ? -1 : function.typeParameters().indexOf(element);
    List<String> shapes = instance == null ? List.of() : instance.shapes();
    boolean known =
        function != null && index >= 0 && shapes.size() == function.typeParameters().size();
    return known && shapes.get(index).startsWith(SHAPE)
        ? of(shapes.get(index).substring(SHAPE.length()))
        : null;
  }

  private static @Nullable ArraySizes of(String shape) {
    if (shape.startsWith("*") || shape.startsWith("map[") || shape.startsWith("func(")) {
      return new ArraySizes(WORD, true);
    } else if (shape.equals("string") || shape.startsWith("interface ")) {
      return new ArraySizes(2 * WORD, true);
    } else if (shape.startsWith("[]")) {
      return new ArraySizes(3 * WORD, true);
    }
    return switch (shape) {
      case "bool", "int8", "uint8" -> new ArraySizes(1, false);
      case "int16", "uint16" -> new ArraySizes(2, false);
      case "int32", "uint32", "float32" -> new ArraySizes(4, false);
      case "int", "uint", "int64", "uint64", "uintptr", "float64" -> new ArraySizes(WORD, false);
      default -> null;
    };
  }
}
