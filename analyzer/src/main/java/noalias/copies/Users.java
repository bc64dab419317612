package noalias.copies;

import java.util.ArrayList;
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
import noalias.syntax.Decl;
import noalias.syntax.TopLevel;
import noalias.types.Member;

/** Finds the declarations that use a function or a type, reading only those that spell its name. */
final class Users {
  private final Callees callees;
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
    return found;
  }

  /** Those that name the function, or call a method of its name through an interface. */
  List<Mention> callersOf(FuncSymbol function) {
    return Memo.of(
        callers,
        function,
        callee -> {
          boolean method = callee.outline().receiverType() != null;
          List<Mention> found = spelling(callee.name(), callee.file().owner(), method);
          found.removeIf(
              mention ->
                  mention.outline().kind() == Decl.Kind.TYPE || !usageOf(mention).mayCall(callee));
          return found;
        });
  }

  /** A method, unlike a package's own name, can be used by a package that does not import it. */
  static List<Mention> spelling(String name, PackageScope home, boolean method) {
    List<PackageScope> packages = new ArrayList<>(List.of(home));
    if (Member.isExported(name)) {
      packages.addAll(home.program().importGraph().importersOf(home, method));
    }
    List<Mention> found = new ArrayList<>();
    for (PackageScope user : packages) {
      found.addAll(Mentions.of(name, user, Decl.Kind.FUNC, Decl.Kind.VAR, Decl.Kind.TYPE));
    }
    return found;
  }
}
