package noalias.types;

import java.util.List;
import java.util.function.Supplier;

/** A type parameter. */
public final class TypeParam implements Type {
  private final String name;
  private final Lazy<Interface> constraint;

  public TypeParam(String name, Supplier<Type> constraint) {
    this.name = name;
    this.constraint = new Lazy<>(() -> asInterface(constraint.get()), Interface.ANY);
  }

  /** Spec: a constraint that is no interface stands for the interface that embeds it. */
  private static Interface asInterface(Type written) {
    return written.underlying() instanceof Interface face
        ? face
        : new Interface(List.of(), List.of(Lazy.of(written)));
  }

  public String name() {
    return name;
  }

  public Interface constraint() {
    return constraint.get();
  }

  /** The types that it may be, or none if it may be any. */
  public List<Term> terms() {
    List<Term> terms = constraint().typeSet().terms();
    return terms == null ? List.of() : terms;
  }

  /** Whether all its types have one underlying type. */
  public boolean hasCoreType() {
    for (Term term : terms()) {
      Type underlying = term.type().underlying();
      if (!(underlying instanceof Chan) && !Identity.identical(underlying, structure())) {
        return false;
      }
    }
    return !terms().isEmpty();
  }

  /** A valid operation works on all of its types alike, so the first can stand for them. */
  @Override
  public Type structure() {
    Unresolved missing = constraint().typeSet().missing();
    if (terms().isEmpty()) {
      return missing != null ? Unresolved.from(missing) : this;
    }
    return terms().get(0).type().underlying();
  }
}
