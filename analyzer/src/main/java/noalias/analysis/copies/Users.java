package noalias.analysis.copies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import noalias.inline.Callees;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.syntax.TopLevel;
import noalias.types.Member;

/** Finds the declarations that use a function or a type, reading only those that spell its name. */
final class Users {
  /**
   * One package's users of the functions of one name, which thousands of methods can share.
   *
   * @param ofAny those that may call any of them, as through an interface
   */
  private record NameUsers(Map<FuncSymbol, List<Mention>> direct, List<Mention> ofAny) {}

  private final Callees callees;
  private final Map<List<Object>, NameUsers> byName = new ConcurrentHashMap<>();
  private final Map<TopLevel, Usage> usages = new ConcurrentHashMap<>();
  private final Map<FuncSymbol, List<Mention>> callers = new ConcurrentHashMap<>();

  Users(Callees callees) {
    this.callees = callees;
  }

  Usage usageOf(Mention declaration) {
    return Memo.of(usages, declaration.outline(), outline -> new Usage(declaration));
  }

  /** Those that may hold its code: itself, its callers, and theirs as long as they are inlined. */
  List<Mention> hostsOf(Mention declaration) {
    List<Mention> found = new ArrayList<>(List.of(declaration));
    Set<TopLevel> seen = new HashSet<>(List.of(declaration.outline()));
    for (int i = 0; i < found.size(); i++) {
      FuncSymbol carrier = found.get(i).file().owner().functionAt(found.get(i).outline());
      if (carrier != null && callees.mayBeInlined(carrier)) {
        for (Mention caller : callersOf(carrier)) {
          if (seen.add(caller.outline())) {
            found.add(caller);
          }
        }
      }
    }
    if (found.size() > 1) {
      Set<PackageScope> dependents = dependentsOf(declaration.file().owner(), found);
      found.removeIf(host -> !dependents.contains(host.file().owner()));
    }
    return found;
  }

  /** Only a package that depends on a function can hold its code, whatever passes it on. */
  private static Set<PackageScope> dependentsOf(PackageScope home, List<Mention> hosts) {
    Set<PackageScope> dependents = new HashSet<>(List.of(home));
    for (Mention host : hosts) {
      if (host.file().owner() != home) {
        dependents.addAll(home.program().importGraph().importersOf(home, true));
        break;
      }
    }
    return dependents;
  }

  /** Those that name the function, or call a method of its name through an interface. */
  List<Mention> callersOf(FuncSymbol function) {
    return Memo.of(callers, function, this::findCallers);
  }

  private List<Mention> findCallers(FuncSymbol callee) {
    List<Mention> found = new ArrayList<>();
    for (PackageScope user : packagesThatMayCall(callee)) {
      NameUsers users =
          Memo.of(byName, List.of(user, callee.name()), key -> usersOf(callee.name(), user));
      found.addAll(users.direct().getOrDefault(callee, List.of()));
      found.addAll(users.ofAny());
    }
    return found;
  }

  private NameUsers usersOf(String name, PackageScope user) {
    NameUsers users = new NameUsers(new HashMap<>(), new ArrayList<>());
    for (Mention mention : Mentions.of(name, user)) {
      Usage usage = usageOf(mention);
      if (usage.mayCallAny(name)) {
        users.ofAny().add(mention);
      } else {
        for (FuncSymbol callee : usage.functionsNamed(name)) {
          users.direct().computeIfAbsent(callee, key -> new ArrayList<>()).add(mention);
        }
      }
    }
    return users;
  }

  /**
   * A method can be called by a package that imports its own only indirectly. It can also be called
   * by one that knows only an interface, once that code is inlined where the type is known.
   */
  private static Set<PackageScope> packagesThatMayCall(FuncSymbol callee) {
    boolean method = callee.outline().receiverType() != null;
    Set<PackageScope> packages = callee.file().owner().packagesThatSee(callee.name(), method);
    if (method && Member.isExported(callee.name())) {
      for (PackageScope user : List.copyOf(packages)) {
        packages.addAll(user.importedPackages());
      }
    }
    return packages;
  }

  /** The declarations that spell a generic type's name, or that of a generic alias for it. */
  static List<Mention> ofType(String name, PackageScope home) {
    List<Mention> found = new ArrayList<>();
    addSpelling(name, home, new HashSet<>(), found);
    return found;
  }

  private static void addSpelling(
      String name, PackageScope home, Set<TopLevel> seen, List<Mention> found) {
    for (PackageScope user : home.packagesThatSee(name, false)) {
      for (Mention mention :
          Mentions.of(name, user, Decl.Kind.FUNC, Decl.Kind.VAR, Decl.Kind.TYPE)) {
        if (seen.add(mention.outline())) {
          found.add(mention);
          for (String declared : mention.outline().names()) {
            if (mention.file().lookup(declared) instanceof Symbol.TypeName type
                && !type.aliasParameters().isEmpty()) {
              addSpelling(declared, user, seen, found);
            }
          }
        }
      }
    }
  }
}
