package noalias.types;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A defined type, or an instance of a generic one. */
public final class Named implements Type {
  /** What a type declaration provides. */
  public interface Declaration {
    String name();

    String packagePath();

    /** The package's name, or empty for a predeclared type. */
    String packageName();

    List<TypeParam> typeParameters();

    /** The type on the right of the declaration. */
    Type definition();

    @Nullable Method method(String name);

    Collection<? extends Method> methods();

    /** Whether it is declared inside a generic function, and so differs between its instances. */
    boolean isInGenericFunction();
  }

  private final Declaration declaration;
  private final List<Type> arguments;
  private final Lazy<Type> underlying = Lazy.type(this::resolveUnderlying);

  public Named(Declaration declaration, List<Type> arguments) {
    this.declaration = declaration;
    this.arguments = arguments;
  }

  public Declaration declaration() {
    return declaration;
  }

  public List<Type> arguments() {
    return arguments;
  }

  @Override
  public Type underlying() {
    return underlying.get();
  }

  /** Replaces the declaration's type parameters in {@code type} with this instance's arguments. */
  Type specialize(Type type) {
    return arguments.isEmpty()
        ? type
        : new Substitution(declaration.typeParameters(), arguments).apply(type);
  }

  private Type resolveUnderlying() {
    Type definition = declaration.definition().underlying();
    return definition instanceof Unresolved ? Unresolved.from(definition) : specialize(definition);
  }
}
