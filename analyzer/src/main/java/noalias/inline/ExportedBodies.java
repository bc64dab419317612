package noalias.inline;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import noalias.ir.Call;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.syntax.Decl;
import noalias.types.Lazy;

/**
 * Whether the compiler has a callee's body to inline. It reads only the export data of direct
 * imports, and a package passes on another's body only if it inlined that somewhere itself. So
 * {@code info.Mode().IsRegular()} is inlined in a package that imports io/fs, and is a call in one
 * that imports only os.
 */
final class ExportedBodies {
  /** What has been found out for each package and callee. */
  private static final class Remembered<T> {
    private final Map<PackageScope, Map<FuncSymbol, Lazy<T>>> known = new ConcurrentHashMap<>();

    T get(PackageScope owner, FuncSymbol callee, Supplier<T> find, T onCycle) {
      return known
          .computeIfAbsent(owner, key -> new ConcurrentHashMap<>())
          .computeIfAbsent(callee, key -> new Lazy<>(find, onCycle))
          .get();
    }
  }

  private final Callees callees;
  private final Remembered<Boolean> available = new Remembered<>();
  private final Remembered<Boolean> passedOn = new Remembered<>();
  private final Remembered<Boolean> relayed = new Remembered<>();
  private final Remembered<Set<FuncSymbol>> carriers = new Remembered<>();
  private final Map<List<PackageScope>, ExportedObjects> objects = new ConcurrentHashMap<>();

  ExportedBodies(Callees callees) {
    this.callees = callees;
  }

  void keepOnly(Predicate<PackageScope> kept) {
    objects.keySet().removeIf(packages -> !packages.stream().allMatch(kept));
    for (Remembered<?> answers : List.of(available, passedOn, relayed, carriers)) {
      answers.known.keySet().removeIf(kept.negate());
      for (Map<FuncSymbol, ?> about : answers.known.values()) {
        about.keySet().removeIf(function -> !kept.test(function.file().owner()));
      }
    }
  }

  /** A generic function's body is always there, since each package compiles its own instances. */
  static boolean isAtHand(FuncSymbol callee, PackageScope compiled) {
    return callee.packagePath().equals(compiled.path())
        || compiled.imports(callee.file().owner())
        || !callee.typeParameters().isEmpty();
  }

  boolean isAvailable(FuncSymbol callee, PackageScope compiled) {
    if (isAtHand(callee, compiled)) {
      return true;
    }
    return available.get(compiled, callee, () -> isImported(callee, compiled), false);
  }

  /** Only a package that had the body itself can have inlined it, which rules most out unread. */
  private boolean isImported(FuncSymbol callee, PackageScope compiled) {
    List<PackageScope> imports = compiled.importsThatMayReach(callee.file().owner());
    Predicate<PackageScope> passes =
        each -> passedOn.get(each, callee, () -> passesOn(each, callee), false);
    if (imports.stream().filter(each -> isAtHand(callee, each)).anyMatch(passes)) {
      return true;
    }
    // These can mean reading much of a program, so they come last.
    imports.removeIf(each -> !isAvailable(callee, each));
    return imports.stream().anyMatch(passes)
        || imports.stream()
            .anyMatch(each -> relayed.get(each, callee, () -> relays(each, callee), false));
  }

  /** Whether it inlined the callee where it names something of the callee's own package. */
  private boolean passesOn(PackageScope exporter, FuncSymbol callee) {
    String receiver = callee.outline().receiverType();
    return (inlinesAny(exporter, callee, carriersIn(callee.file().owner(), callee))
            || (receiver != null
                && promotesAny(
                    exporter,
                    Mentions.of(receiver, exporter, Decl.Kind.TYPE),
                    callee,
                    Set.of(callee))))
        && describes(exporter, callee);
  }

  /** Whether it inlined the callee in any other way, such as through a third package. */
  private boolean relays(PackageScope exporter, FuncSymbol callee) {
    Set<FuncSymbol> named = carriersInImports(exporter, callee);
    return (inlinesAny(exporter, callee, named)
            || promotesAny(
                exporter, Mentions.of("struct", exporter, Decl.Kind.values()), callee, named)
            || (callee.outline().receiverType() != null
                && inlinesAny(exporter, callee, carriersByInterface(exporter, callee))))
        && describes(exporter, callee);
  }

  /** A function that takes an interface can call a method without depending on its package. */
  private Set<FuncSymbol> carriersByInterface(PackageScope exporter, FuncSymbol method) {
    Set<FuncSymbol> found = new LinkedHashSet<>();
    for (PackageScope imported : exporter.importedPackages()) {
      if (!imported.mayReach(method.file().owner())) {
        found.addAll(carriersIn(imported, method));
      }
    }
    return found;
  }

  private boolean describes(PackageScope exporter, FuncSymbol callee) {
    PackageScope home = callee.file().owner();
    return objects
        .computeIfAbsent(
            List.of(exporter, home), key -> new ExportedObjects(exporter, home, callees))
        .contains(callee);
  }

  private boolean inlinesAny(PackageScope exporter, FuncSymbol callee, Set<FuncSymbol> named) {
    for (FuncSymbol carrier : named) {
      if (compiles(exporter, carrier, callee)) {
        return true;
      }
      for (Mention mention : Carriers.mentionsOf(carrier, exporter)) {
        FuncSymbol caller = exporter.functionAt(mention.outline());
        if (callees.references.of(mention).mayCall(carrier)
            && ((caller == null || caller.typeParameters().isEmpty())
                ? inlines(mention, carrier, callee)
                : compiles(exporter, caller, callee))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether it compiles an instance of a carrier, and so inlines the callee there. */
  private boolean compiles(PackageScope exporter, FuncSymbol carrier, FuncSymbol callee) {
    return !carrier.typeParameters().isEmpty()
        && CompiledGenerics.include(carrier, exporter, callees.references)
        && isAvailable(callee, exporter);
  }

  /** The callee, and the functions of a package and of all that it imports that take it along. */
  private Set<FuncSymbol> carriersIn(PackageScope owner, FuncSymbol callee) {
    return carriers.get(owner, callee, () -> findCarriers(owner, callee), Set.of());
  }

  private Set<FuncSymbol> findCarriers(PackageScope owner, FuncSymbol callee) {
    boolean home = owner == callee.file().owner();
    Set<FuncSymbol> found = home ? new LinkedHashSet<>() : carriersInImports(owner, callee);
    found.add(callee);
    Carriers.addFrom(owner, found, callees);
    return found;
  }

  private Set<FuncSymbol> carriersInImports(PackageScope importer, FuncSymbol callee) {
    Set<FuncSymbol> found = new LinkedHashSet<>();
    for (PackageScope imported : importer.importsThatMayReach(callee.file().owner())) {
      found.addAll(carriersIn(imported, callee));
    }
    return found;
  }

  private boolean inlines(Mention declaration, FuncSymbol carrier, FuncSymbol callee) {
    boolean[] found = {false};
    for (Func func : Lower.all(declaration)) {
      List<Func> written = func.withClosures();
      Inliner.run(func, callees);
      for (Func part : written) {
        part.body.visit(node -> found[0] |= takesBodyOf(node, carrier, callee, func.owner));
      }
    }
    return found[0];
  }

  /** A method value counts too: its wrapper inlines the method. */
  private boolean takesBodyOf(
      Ir node, FuncSymbol carrier, FuncSymbol callee, PackageScope compiled) {
    if (node instanceof Call call && call.inlined != null) {
      return call.inlined.target() instanceof FuncRef target && target.symbol == callee;
    }
    return node instanceof FuncRef value
        && value.op == Op.OMETHVALUE
        && value.symbol == carrier
        && hasBodies(compiled, carrier, callee);
  }

  private boolean promotesAny(
      PackageScope exporter, List<Mention> declarations, FuncSymbol callee, Set<FuncSymbol> named) {
    Promotions structs = new Promotions(exporter, declarations, callees.references);
    for (FuncSymbol carrier : named) {
      if (structs.promote(carrier) && hasBodies(exporter, carrier, callee)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasBodies(PackageScope compiled, FuncSymbol carrier, FuncSymbol callee) {
    return isAvailable(carrier, compiled) && isAvailable(callee, compiled);
  }
}
