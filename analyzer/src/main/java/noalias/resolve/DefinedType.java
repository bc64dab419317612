package noalias.resolve;

import java.util.Collection;
import java.util.List;
import noalias.types.Lazy;
import noalias.types.Method;
import noalias.types.Named;
import noalias.types.Type;
import noalias.types.TypeParam;
import org.jspecify.annotations.Nullable;

/** A defined type's declaration. It is a class so that it has identity. */
final class DefinedType implements Named.Declaration {
  private final String name;
  private final PackageScope owner;
  private final boolean local;
  private final boolean inGenericFunction;
  private final List<TypeParam> typeParameters;
  private final Lazy<Type> definition;

  DefinedType(
      String name, LexicalScope scope, List<TypeParam> typeParameters, Lazy<Type> definition) {
    this.name = name;
    this.owner = scope.file().owner();
    this.local = scope.isLocal();
    this.inGenericFunction = scope.isInGenericFunction();
    this.typeParameters = typeParameters;
    this.definition = definition;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String packagePath() {
    return owner.path();
  }

  @Override
  public String packageName() {
    return owner.name();
  }

  @Override
  public List<TypeParam> typeParameters() {
    return typeParameters;
  }

  @Override
  public Type definition() {
    return definition.get();
  }

  @Override
  public @Nullable Method method(String methodName) {
    return local ? null : owner.index().method(this, methodName);
  }

  @Override
  public Collection<FuncSymbol> methods() {
    return local ? List.of() : owner.index().methodsOf(this);
  }

  @Override
  public boolean isInGenericFunction() {
    return inGenericFunction;
  }
}
