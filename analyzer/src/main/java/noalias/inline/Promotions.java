package noalias.inline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import noalias.ir.Func;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.types.Components;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Struct;
import noalias.types.Type;

/** A struct that embeds a type gets a wrapper for each of its methods, which inlines the method. */
final class Promotions {
  private final PackageScope owner;
  private final References references;
  private final Set<Type> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Type> structs = new ArrayList<>();

  /** Finds the structs that a package compiles in some of its declarations. */
  Promotions(PackageScope owner, List<Mention> declarations, References references) {
    this.owner = owner;
    this.references = references;
    for (Mention declaration : declarations) {
      if (declaration.outline().kind() == Decl.Kind.TYPE) {
        addDeclared(declaration);
      } else {
        addUsed(declaration);
      }
    }
  }

  boolean promote(FuncSymbol method) {
    for (Type struct : method.outline().receiverType() == null ? List.<Type>of() : structs) {
      MemberLookup found = MemberLookup.find(struct, method.name(), method.packagePath());
      if (found.method() == method && !found.path().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private void addDeclared(Mention declaration) {
    for (String name : declaration.outline().names()) {
      if (declaration.file().lookup(name) instanceof Symbol.TypeName declared
          && !(declared.type().get() instanceof Named named
              && !named.declaration().typeParameters().isEmpty()
              && !CompiledGenerics.include(name, owner, references))) {
        add(declared.type().get());
      }
    }
  }

  private void addUsed(Mention declaration) {
    for (Func declared : Lower.all(declaration)) {
      for (Func func : declared.withClosures()) {
        func.parameters.forEach(parameter -> add(parameter.type));
        func.body.visit(node -> add(node.type));
      }
    }
  }

  private void add(Type type) {
    if (!seen.add(type)) {
      return;
    }
    boolean compiledHere =
        !(type instanceof Named named)
            || named.declaration().packagePath().equals(owner.path())
            || !named.arguments().isEmpty();
    if (compiledHere && type.underlying() instanceof Struct) {
      structs.add(type);
    }
    if (compiledHere) {
      Type written = type instanceof Named named ? named.declaration().definition() : type;
      Components.of(written).forEach(this::add);
    }
  }
}
