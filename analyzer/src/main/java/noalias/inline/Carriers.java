package noalias.inline;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.syntax.Decl;
import noalias.types.Member;

/** The functions that may take one callee along, when they are inlined or instantiated. */
final class Carriers {
  private Carriers() {}

  /** Adds those of one package that lead to any of {@code found}. */
  static void addFrom(PackageScope owner, Set<FuncSymbol> found, Callees callees) {
    Deque<FuncSymbol> pending = new ArrayDeque<>(found);
    while (!pending.isEmpty()) {
      FuncSymbol carried = pending.remove();
      for (Mention mention : mentionsOf(carried, owner)) {
        FuncSymbol caller = owner.functionAt(mention.outline());
        if (caller != null
            && !found.contains(caller)
            && (!caller.typeParameters().isEmpty() || callees.mayBeInlined(caller))
            && callees.references.of(mention).mayCall(carried)) {
          found.add(caller);
          pending.add(caller);
        }
      }
    }
  }

  static List<Mention> mentionsOf(FuncSymbol function, PackageScope owner) {
    return function.file().owner() == owner || Member.isExported(function.name())
        ? Mentions.of(function.name(), owner)
        : List.of();
  }

  /** Whether a package compiles a generic function: code that it compiles names it, or its type. */
  static boolean isInstantiated(FuncSymbol generic, PackageScope owner, References references) {
    return isInstantiated(generic, owner, references, new HashSet<>());
  }

  private static boolean isInstantiated(
      FuncSymbol generic, PackageScope owner, References references, Set<FuncSymbol> asked) {
    if (!asked.add(generic)) {
      return false;
    }
    String receiver = generic.outline().receiverType();
    boolean withType = receiver != null && generic.ownTypeParameters().isEmpty();
    for (Mention mention :
        receiver != null && withType
            ? Mentions.of(receiver, owner, Decl.Kind.values())
            : mentionsOf(generic, owner)) {
      FuncSymbol user = owner.functionAt(mention.outline());
      boolean names =
          withType
              ? user != null
                  || !mention.outline().names().equals(Collections.singletonList(receiver))
              : references.of(mention).functions.contains(generic);
      if (names
          && (user == null
              || user.typeParameters().isEmpty()
              || isInstantiated(user, owner, references, asked))) {
        return true;
      }
    }
    return false;
  }
}
