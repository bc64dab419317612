package noalias.inline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.types.Lazy;
import noalias.types.Member;
import noalias.types.MemberLookup;

/**
 * Whether the compiler has a callee's body to inline. It reads only the export data of direct
 * imports, and a package passes on another's body only if it inlined that somewhere itself. So
 * {@code info.Mode().IsRegular()} is inlined in a package that imports io/fs, and is a call in one
 * that imports only os.
 */
final class ExportedBodies {
  private final Callees callees;
  private final Map<PackageScope, Map<FuncSymbol, Lazy<Boolean>>> passedOn =
      new ConcurrentHashMap<>();
  private final Map<PackageScope, ExportedObjects> objects = new ConcurrentHashMap<>();
  private final Map<FuncSymbol, Lazy<List<FuncSymbol>>> carriers = new ConcurrentHashMap<>();

  ExportedBodies(Callees callees) {
    this.callees = callees;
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
    for (PackageScope imported : compiled.importsThatMayReach(callee.file().owner())) {
      Lazy<Boolean> answer =
          passedOn
              .computeIfAbsent(imported, key -> new ConcurrentHashMap<>())
              .computeIfAbsent(callee, key -> new Lazy<>(() -> passesOn(imported, callee), false));
      if (answer.get()) {
        return true;
      }
    }
    return false;
  }

  private boolean passesOn(PackageScope exporter, FuncSymbol callee) {
    return (inlinesSomewhere(exporter, callee) || promotes(exporter, callee))
        && objects
            .computeIfAbsent(exporter, key -> new ExportedObjects(key, callees))
            .contains(callee);
  }

  private boolean inlinesSomewhere(PackageScope exporter, FuncSymbol callee) {
    for (FuncSymbol named :
        carriers
            .computeIfAbsent(callee, key -> new Lazy<>(() -> carriersOf(key), List.of(key)))
            .get()) {
      for (Mention mention : Mentions.of(named.name(), exporter)) {
        if (callees.references.of(mention).contains(named) && inlines(mention, callee)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The callee, and the exported functions of its package that take it along when inlined. */
  private List<FuncSymbol> carriersOf(FuncSymbol callee) {
    PackageScope home = callee.file().owner();
    List<FuncSymbol> found = new ArrayList<>(List.of(callee));
    for (int i = 0; i < found.size(); i++) {
      for (Mention mention : Mentions.of(found.get(i).name(), home)) {
        FuncSymbol caller = home.functionAt(mention.outline());
        if (caller != null
            && !found.contains(caller)
            && callees.mayBeInlined(caller)
            && callees.references.of(mention).contains(found.get(i))) {
          found.add(caller);
        }
      }
    }
    found.removeIf(carrier -> carrier != callee && !Member.isExported(carrier.name()));
    return found;
  }

  private boolean inlines(Mention declaration, FuncSymbol callee) {
    boolean[] found = {false};
    for (Func func : Lower.all(declaration)) {
      List<Func> written = func.withClosures();
      Inliner.run(func, callees);
      for (Func part : written) {
        part.body.visit(node -> found[0] |= takesBodyOf(node, callee, func.owner));
      }
    }
    return found[0];
  }

  /** A method value counts too: its wrapper inlines the method. */
  private boolean takesBodyOf(Ir node, FuncSymbol callee, PackageScope compiled) {
    if (node instanceof Call call && call.inlined != null) {
      return call.inlined.target() instanceof FuncRef target && target.symbol == callee;
    }
    return node instanceof FuncRef value
        && value.op == Op.OMETHVALUE
        && value.symbol == callee
        && isAvailable(callee, compiled);
  }

  /** A struct that embeds the receiver gets a wrapper, into which the method is inlined. */
  private boolean promotes(PackageScope exporter, FuncSymbol method) {
    String receiver = method.outline().receiverType();
    for (Mention mention :
        receiver == null ? List.<Mention>of() : Mentions.of(receiver, exporter, Decl.Kind.TYPE)) {
      for (String name : mention.outline().names()) {
        if (mention.file().lookup(name) instanceof Symbol.TypeName declared) {
          MemberLookup found =
              MemberLookup.find(declared.type().get(), method.name(), method.packagePath());
          if (found.method() == method && !found.path().isEmpty()) {
            return isAvailable(method, exporter);
          }
        }
      }
    }
    return false;
  }
}
