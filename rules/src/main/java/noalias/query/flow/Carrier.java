package noalias.query.flow;

import noalias.query.DeclarationIndex;
import noalias.syntax.Expr;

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
}
