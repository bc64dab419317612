package noalias.analysis.copies;

import java.util.ArrayList;
import java.util.List;
import noalias.types.Basic;
import noalias.types.Pointers;
import noalias.types.Substitution;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/**
 * What type parameters stand for, along a chain of instantiations.
 *
 * @param steps the innermost first: each one's arguments use the parameters of the next
 */
record Bindings(List<Substitution> steps) {
  static final Bindings NONE = new Bindings(List.of());
  private static final Type ANY_POINTER = new Type.Pointer(Basic.UINT8);

  static Bindings of(List<TypeParam> parameters, List<Type> arguments) {
    return parameters.isEmpty()
        ? NONE
        : new Bindings(List.of(new Substitution(parameters, arguments)));
  }

  Bindings within(Bindings outer) {
    List<Substitution> all = new ArrayList<>(steps);
    all.addAll(outer.steps);
    return new Bindings(all);
  }

  Type apply(Type type) {
    Type bound = type;
    for (Substitution step : steps) {
      bound = step.apply(bound);
    }
    return bound;
  }

  List<Type> apply(List<TypeParam> parameters) {
    return parameters.stream().map(this::apply).toList();
  }

  /**
   * The types that the body is compiled for, as {@code noder.shapify} has them: the underlying
   * ones, and one for all pointers if the constraint asks only for methods.
   */
  List<Type> shapes(List<TypeParam> parameters) {
    List<Type> shapes = new ArrayList<>();
    for (TypeParam parameter : parameters) {
      Type shape = apply(parameter).underlying();
      boolean shared = shape instanceof Type.Pointer && parameter.constraint().isMethodSet();
      shapes.add(shared ? ANY_POINTER : shape);
    }
    return shapes;
  }

  /** It also sees into the types that a generic function declares, which substitution cannot. */
  Pointers pointersOf(Type type) {
    Pointers pointers = Pointers.of(type);
    for (Substitution step : steps) {
      List<TypeParam> open = new ArrayList<>();
      Unresolved unresolved = pointers.unresolved();
      for (TypeParam parameter : pointers.parameters()) {
        Pointers argument = Pointers.of(step.apply(parameter));
        if (argument.certain()) {
          return argument;
        }
        open.addAll(argument.parameters());
        unresolved = unresolved != null ? unresolved : argument.unresolved();
      }
      pointers = new Pointers(pointers.certain(), open, unresolved);
    }
    return pointers;
  }
}
