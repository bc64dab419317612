package noalias.types;

/**
 * A type that cannot be told. It spreads through every operation, so one missing import makes one
 * cause and no cascade.
 *
 * @param what the name that could not be resolved
 * @param exact whether this is the very type of that name, and so identical to its other uses
 */
public record Unresolved(String what, boolean exact) implements Type {
  public static final Unresolved INVALID = new Unresolved("code that does not type-check", false);
  public static final Unresolved CYCLE = new Unresolved("a declaration that needs itself", false);

  /** The unknown type of something taken from a value of type {@code source}. */
  public static Unresolved from(Type source) {
    return source.underlying() instanceof Unresolved unresolved
        ? new Unresolved(unresolved.what(), false)
        : INVALID;
  }
}
