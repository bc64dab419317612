package noalias.inline;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.types.Member;

/** The functions that may take one callee along, when they are inlined or instantiated. */
final class Carriers {
  private Carriers() {}

  /** Adds those of one package that lead to any of {@code found}. */
  static void addFrom(PackageScope owner, Set<FuncSymbol> found, Callees callees) {
    List<FuncSymbol> pending = new ArrayList<>(found);
    for (int next = 0; next < pending.size(); next++) {
      FuncSymbol carried = pending.get(next);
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
}
