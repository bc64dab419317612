package noalias.resolve;

import java.util.List;
import noalias.types.Lazy;
import noalias.types.Type;
import noalias.types.TypeParam;
import org.jspecify.annotations.Nullable;

/** What an identifier denotes. */
public interface Symbol {
  /** The package that declares it, or empty if it is predeclared or local. */
  default String packagePath() {
    return "";
  }

  record Const(String packagePath, Lazy<Typed> value) implements Symbol {}

  /** A package-level variable. */
  record Global(String packagePath, String name, Lazy<Type> type) implements Symbol {}

  /** A type. Only a generic alias has {@code aliasParameters}. */
  record TypeName(String packagePath, Lazy<Type> type, List<TypeParam> aliasParameters)
      implements Symbol {
    public TypeName(Type type) {
      this("", Lazy.of(type), List.of());
    }
  }

  /** An imported package. It has no members if it cannot be read. */
  record Imported(String packagePath, String name, @Nullable PackageScope members)
      implements Symbol {}

  /** A name that is undeclared, or belongs to a package that cannot be read. */
  record Missing(String name) implements Symbol {}
}
