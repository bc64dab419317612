package noalias.inline;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.types.Named;

/** Whether a package instantiates generic code, which is compiled only if it does. */
final class CompiledGenerics {
  private final PackageScope owner;
  private final References references;
  private final Set<Object> asked = new HashSet<>();

  private CompiledGenerics(PackageScope owner, References references) {
    this.owner = owner;
    this.references = references;
  }

  static boolean include(FuncSymbol generic, PackageScope owner, References references) {
    return new CompiledGenerics(owner, references).ofFunction(generic);
  }

  static boolean include(String genericType, PackageScope owner, References references) {
    return new CompiledGenerics(owner, references).ofType(genericType);
  }

  /** A method comes with each instance of its type, unless it has type parameters of its own. */
  private boolean ofFunction(FuncSymbol generic) {
    String receiver = generic.outline().receiverType();
    if (receiver != null && generic.ownTypeParameters().isEmpty()) {
      return ofType(receiver);
    }
    for (Mention user :
        asked.add(generic) ? Carriers.mentionsOf(generic, owner) : List.<Mention>of()) {
      if (references.of(user).functions.contains(generic) && isCompiled(user)) {
        return true;
      }
    }
    return false;
  }

  private boolean ofType(String name) {
    for (Mention user :
        asked.add(name) ? Mentions.of(name, owner, Decl.Kind.values()) : List.<Mention>of()) {
      if (isCompiled(user)) {
        return true;
      }
    }
    return false;
  }

  private boolean isCompiled(Mention declaration) {
    FuncSymbol function = owner.functionAt(declaration.outline());
    if (function != null) {
      return function.typeParameters().isEmpty() || ofFunction(function);
    }
    for (String name : declaration.outline().names()) {
      if (!(declaration.file().lookup(name) instanceof Symbol.TypeName declared
              && declared.type().get() instanceof Named named
              && named.arguments().size() < named.declaration().typeParameters().size())
          || ofType(name)) {
        return true;
      }
    }
    return false;
  }
}
