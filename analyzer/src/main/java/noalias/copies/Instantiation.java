package noalias.copies;

import java.util.ArrayList;
import java.util.List;
import noalias.resolve.FileScope;
import noalias.types.Basic;
import noalias.types.Type;
import noalias.types.TypeParam;

/**
 * A use of a generic function from code that is not generic, directly or through other generics.
 *
 * @param user the declaration that the use is in
 */
record Instantiation(Bindings bindings, FileScope file, int offset, String user) {
  private static final Type ANY_POINTER = new Type.Pointer(Basic.UINT8);

  /**
   * The types that the body is compiled for, as {@code noder.shapify} has them: the underlying
   * ones, and one for all pointers if the constraint asks only for methods.
   */
  List<Type> shapes(List<TypeParam> parameters) {
    List<Type> shapes = new ArrayList<>();
    for (TypeParam parameter : parameters) {
      Type shape = bindings.apply(parameter).underlying();
      boolean shared = shape instanceof Type.Pointer && parameter.constraint().isMethodSet();
      shapes.add(shared ? ANY_POINTER : shape);
    }
    return shapes;
  }
}
