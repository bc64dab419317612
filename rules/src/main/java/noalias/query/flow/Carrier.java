package noalias.query.flow;

import noalias.query.DeclarationIndex;
import noalias.syntax.Expr;
import noalias.types.Interface;
import noalias.types.Type;
import noalias.types.Unresolved;

/**
 * An expression whose value is the slice, or wraps it.
 *
 * @param path the way from the value to the slice, a letter for each step; empty for the slice
 *     itself, also inside an interface
 */
record Carrier(DeclarationIndex code, Expr value, String path) {
  /** An element of a slice, an array, a map or a channel. */
  static final String ELEMENT = "e";

  static final String POINTEE = "p";

  /** What a function gives when it is called. */
  static final String RESULT = "r";

  /** The step to one of several results. */
  static String nth(int index) {
    return String.valueOf((char) (Character.MAX_VALUE - index));
  }

  /** Which of several results wraps the slice, or -1 if this is a single value. */
  int resultIndex() {
    return !path.isEmpty() && path.charAt(0) > 'z' ? Character.MAX_VALUE - path.charAt(0) : -1;
  }

  boolean isSlice() {
    return path.isEmpty();
  }

  /** Another expression with the same value. */
  Carrier as(Expr other) {
    return new Carrier(code, other, path);
  }

  /** The path after that step, or as it is if it starts with another. */
  String after(String step) {
    return path.startsWith(step) ? path.substring(1) : path;
  }

  /** The path from an element. A pointer to an array is indexed like the array. */
  String inElement() {
    return after(POINTEE).replaceFirst("^" + ELEMENT, "");
  }

  /** The structure of the type that the path leads to, or of the interface that it passes. */
  Type sliceType() {
    Type type = code.facts().structureOf(value);
    for (int i = 0; i < path.length() && !(type instanceof Interface); i++) {
      int index = new Carrier(code, value, path.substring(i)).resultIndex();
      type =
          (type instanceof Type.Tuple results && index >= 0 && index < results.types().size()
                  ? results.types().get(index)
                  : inside(type))
              .structure();
    }
    return type;
  }

  /** What one step leads to from a value with that structure. */
  static Type inside(Type structure) {
    if (structure instanceof Type.Slice slice) {
      return slice.element();
    } else if (structure instanceof Type.Array array) {
      return array.element();
    } else if (structure instanceof Type.MapOf map) {
      return map.value();
    } else if (structure instanceof Type.Chan channel) {
      return channel.element();
    } else if (structure instanceof Type.Pointer pointer) {
      return pointer.element();
    }
    return structure instanceof Type.Signature function ? function.result() : Unresolved.INVALID;
  }
}
