package noalias.inline;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import noalias.ir.Func;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.syntax.TopLevel;

/** What each declaration names, read once. */
final class References {
  private final Map<PackageScope, Map<TopLevel, Referents>> known = new ConcurrentHashMap<>();

  Referents of(FuncSymbol function) {
    return of(new Mention(function.file(), function.outline()));
  }

  Referents of(Mention declaration) {
    Map<TopLevel, Referents> inPackage =
        known.computeIfAbsent(declaration.file().owner(), key -> new ConcurrentHashMap<>());
    Referents named = inPackage.get(declaration.outline());
    if (named == null) {
      named = new Referents();
      for (Func func : Lower.all(declaration)) {
        named.add(func.body);
      }
      inPackage.put(declaration.outline(), named);
    }
    return named;
  }

  void keepOnly(Predicate<PackageScope> kept) {
    known.keySet().removeIf(kept.negate());
  }

  void forget(PackageScope copy) {
    known.remove(copy);
  }
}
