package noalias.types;

import java.util.List;
import noalias.syntax.Expr.Direction;

/** A Go type. An alias is the type it stands for. Compare types with {@link Identity}. */
public sealed interface Type
    permits Basic,
        Unresolved,
        Named,
        TypeParam,
        Struct,
        Interface,
        Type.Pointer,
        Type.Slice,
        Type.Array,
        Type.MapOf,
        Type.Chan,
        Type.Signature,
        Type.Tuple,
        Type.Union {
  /** The underlying type. A type parameter is its own. */
  default Type underlying() {
    return this;
  }

  /** The type whose operations apply: the underlying one, or a type parameter's common one. */
  default Type structure() {
    return underlying();
  }

  /** The element type if this is a slice, and otherwise unresolved. */
  default Type sliceElement() {
    Type structure = structure();
    return structure instanceof Slice slice ? slice.element() : Unresolved.from(structure);
  }

  /** The key type if this is a map, and otherwise unresolved. */
  default Type mapKey() {
    Type structure = structure();
    return structure instanceof MapOf map ? map.key() : Unresolved.from(structure);
  }

  /** The element type if this is a channel, and otherwise unresolved. */
  default Type channelElement() {
    Type structure = structure();
    return structure instanceof Chan chan ? chan.element() : Unresolved.from(structure);
  }

  default boolean isInterface() {
    return underlying() instanceof Interface;
  }

  default boolean isUntyped() {
    return false;
  }

  /** The type that an untyped value takes where nothing asks for another. */
  default Type defaulted() {
    return this;
  }

  record Pointer(Type element) implements Type {}

  record Slice(Type element) implements Type {}

  record Array(long length, Type element) implements Type {
    public static final long UNKNOWN_LENGTH = -1;
  }

  record MapOf(Type key, Type value) implements Type {}

  record Chan(Direction direction, Type element) implements Type {}

  /** If variadic, the last parameter is a slice. A method's receiver is not among them. */
  record Signature(List<Type> parameters, List<Type> results, boolean variadic) implements Type {
    /** The type of a call. */
    public Type result() {
      return results.size() == 1 ? results.get(0) : new Tuple(results);
    }

    /** The type that argument {@code index} of a call is assigned to. */
    public Type parameterFor(int index, boolean spread) {
      int last = parameters.size() - 1;
      if (variadic && !spread && index >= last && parameters.get(last) instanceof Slice rest) {
        return rest.element();
      }
      return index <= last ? parameters.get(index) : Unresolved.INVALID;
    }
  }

  /** The type of a call that does not have exactly one result. */
  record Tuple(List<Type> types) implements Type {
    public static final Tuple VOID = new Tuple(List.of());
  }

  /** The terms of a constraint. */
  record Union(List<Term> terms) implements Type {}

  /** {@code T}, or {@code ~T} if approximate. */
  record Term(boolean approximate, Type type) {}
}
