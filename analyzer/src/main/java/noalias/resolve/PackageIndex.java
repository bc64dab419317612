package noalias.resolve;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.DirectoryReads;
import noalias.load.GoFile;
import noalias.resolve.DeclarationTable.Declared;
import noalias.syntax.Decl;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.Lazy;
import noalias.types.MemberLookup;
import noalias.types.Named;
import org.jspecify.annotations.Nullable;

/** One package's symbols. Each is made, and its declaration parsed, only once it is named. */
final class PackageIndex {
  final PackageOutline outline;
  private final PackageScope owner;
  private final DirectoryReads reads;
  private final Map<GoFile, SourceFile> replaced;
  private final IdentityHashMap<TopLevel, Declared> inReplaced = new IdentityHashMap<>(2);
  private final Map<GoFile, FileScope> scopes = new ConcurrentHashMap<>();
  private final Map<Declared, FuncSymbol> functions = new ConcurrentHashMap<>();
  private final Map<Declared, Lazy<Map<String, Symbol>>> groups = new ConcurrentHashMap<>();

  /** {@code replaced} has other contents for some files, for which the outline holds too. */
  PackageIndex(PackageScope owner, PackageOutline outline, Map<GoFile, SourceFile> replaced) {
    this.owner = owner;
    this.reads = owner.goPackage().reads();
    this.outline = outline;
    this.replaced = replaced;
    for (Map.Entry<GoFile, SourceFile> file : replaced.entrySet()) {
      List<TopLevel> before =
          Objects.requireNonNull(outline.sourceOf(file.getKey())).declarations();
      for (int i = 0; i < before.size(); i++) {
        Declared function = outline.functionAt(before.get(i));
        if (function != null) {
          inReplaced.put(file.getValue().declarations().get(i), function);
        }
      }
    }
  }

  FileScope scopeOf(GoFile file) {
    FileScope scope = scopes.get(file);
    if (scope != null) {
      return scope;
    }
    SourceFile source = replaced.getOrDefault(file, outline.sourceOf(file));
    if (source == null) {
      throw new IllegalArgumentException(file.path() + " is not a file of " + owner.path());
    }
    return kept(scopes, file, new FileScope(owner, source, file.languageVersion(), true));
  }

  @Nullable Symbol lookup(String name) {
    reads.lookedUp(name);
    Declared declared = outline.group(name);
    if (declared == null) {
      return functionOrNull(outline.function(null, name));
    }
    Lazy<Map<String, Symbol>> group = groups.get(declared);
    if (group == null) {
      group = kept(groups, declared, new Lazy<>(() -> symbols(declared), Map.of()));
    }
    return group.get().get(name);
  }

  @Nullable FuncSymbol functionAt(TopLevel declaration) {
    Declared declared = outline.functionAt(declaration);
    return functionOrNull(
        declared == null || replaced.containsKey(declared.file)
            ? inReplaced.get(declaration)
            : declared);
  }

  @Nullable FuncSymbol functionNamedLike(TopLevel other) {
    reads.lookedUp(other.names().get(0));
    return functionOrNull(outline.function(other.receiverType(), other.names().get(0)));
  }

  List<FuncSymbol> functionsInOrder() {
    reads.listedAll();
    return functionsOf(outline.functionsInOrder());
  }

  Collection<FuncSymbol> functionsSoFar() {
    return functions.values();
  }

  Collection<FuncSymbol> methodsOf(Named.Declaration receiver) {
    reads.listedAll();
    return functionsOf(outline.methodsOn(receiver.name()));
  }

  /** A method may also be declared on an alias of its receiver. */
  @SuppressWarnings("ReferenceEquality")
  @Nullable FuncSymbol method(Named.Declaration receiver, String methodName) {
    reads.lookedUp(methodName);
    Declared method = outline.function(receiver.name(), methodName);
    if (method != null) {
      return function(method);
    }
    for (String alias : outline.aliasReceivers.get()) {
      method = outline.function(alias, methodName);
      if (method != null
          && lookup(alias) instanceof Symbol.TypeName typeName
          && MemberLookup.pointee(typeName.type().get()) instanceof Named named
          && named.declaration() == receiver) {
        return function(method);
      }
    }
    return null;
  }

  private List<FuncSymbol> functionsOf(Collection<Declared> declarations) {
    List<FuncSymbol> found = new ArrayList<>(declarations.size());
    for (Declared declared : declarations) {
      found.add(function(declared));
    }
    return found;
  }

  private @Nullable FuncSymbol functionOrNull(@Nullable Declared declared) {
    return declared == null ? null : function(declared);
  }

  private FuncSymbol function(Declared declared) {
    FuncSymbol function = functions.get(declared);
    if (function != null) {
      return function;
    }
    FileScope file = scopeOf(declared.file);
    TopLevel declaration = file.source().declarations().get(declared.position);
    return kept(functions, declared, new FuncSymbol(file, declaration));
  }

  private Map<String, Symbol> symbols(Declared declared) {
    FileScope file = scopeOf(declared.file);
    TopLevel declaration = file.source().declarations().get(declared.position);
    Map<String, Symbol> symbols = new HashMap<>();
    try {
      if (declaration.parse() instanceof Decl.Group group) {
        Declarations.declare(group, file, (name, symbol) -> symbols.put(name.name(), symbol));
      }
    } catch (SyntaxException broken) {
      for (String name : declaration.names()) {
        symbols.put(name, new Symbol.Missing(name));
      }
    }
    return symbols;
  }

  /** Of two threads that make the same thing, the first wins. */
  private static <K, V> V kept(Map<K, V> known, K key, V made) {
    return Objects.requireNonNullElse(known.putIfAbsent(key, made), made);
  }
}
