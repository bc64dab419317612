package noalias.resolve;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.load.GoFile;
import noalias.syntax.Decl;
import noalias.syntax.Import;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.Lazy;
import noalias.types.MemberLookup;
import noalias.types.Named;
import org.jspecify.annotations.Nullable;

/** One package's declarations by name, built from outlines: nothing is parsed until it is named. */
final class PackageIndex {
  final Map<GoFile, FileScope> files = new LinkedHashMap<>();
  final Set<String> imports = new LinkedHashSet<>();
  final List<FuncSymbol> inOrder = new ArrayList<>();
  final IdentityHashMap<TopLevel, FuncSymbol> byOutline = new IdentityHashMap<>();

  /** Each name leads to its whole {@code const}, {@code var} or {@code type} declaration. */
  private final Map<String, Lazy<Map<String, Symbol>>> groups = new HashMap<>();

  private final Map<String, FuncSymbol> functions = new HashMap<>();
  private final Map<String, Map<String, FuncSymbol>> methods = new HashMap<>();
  private final Lazy<List<String>> aliasReceivers = new Lazy<>(this::findAliasReceivers, List.of());

  void add(GoFile file, FileScope scope) {
    files.put(file, scope);
    for (Import spec : scope.source().imports()) {
      imports.add(spec.path());
    }
    for (TopLevel outline : scope.source().declarations()) {
      if (outline.kind() != Decl.Kind.FUNC) {
        Lazy<Map<String, Symbol>> group = new Lazy<>(() -> symbols(outline, scope), Map.of());
        for (String declared : outline.names()) {
          groups.put(declared, group);
        }
      } else if (!outline.names().isEmpty()) {
        FuncSymbol function = new FuncSymbol(scope, outline);
        inOrder.add(function);
        byOutline.put(outline, function);
        String receiver = outline.receiverType();
        (receiver == null ? functions : methods.computeIfAbsent(receiver, key -> new HashMap<>()))
            .put(function.name(), function);
      }
    }
  }

  @Nullable Symbol lookup(String declared) {
    Lazy<Map<String, Symbol>> group = groups.get(declared);
    return group != null ? group.get().get(declared) : functions.get(declared);
  }

  Collection<FuncSymbol> methodsOf(Named.Declaration receiver) {
    return methods.getOrDefault(receiver.name(), Map.of()).values();
  }

  /** A method may also be declared on an alias of its receiver. */
  @SuppressWarnings("ReferenceEquality")
  @Nullable FuncSymbol method(Named.Declaration receiver, String methodName) {
    FuncSymbol method = methods.getOrDefault(receiver.name(), Map.of()).get(methodName);
    if (method != null) {
      return method;
    }
    for (String alias : aliasReceivers.get()) {
      method = methods.getOrDefault(alias, Map.of()).get(methodName);
      if (method != null
          && lookup(alias) instanceof Symbol.TypeName typeName
          && MemberLookup.pointee(typeName.type().get()) instanceof Named named
          && named.declaration() == receiver) {
        return method;
      }
    }
    return null;
  }

  /** The receiver names that may be aliases: their declaration has an equals sign. */
  private List<String> findAliasReceivers() {
    List<String> names = new ArrayList<>();
    for (FileScope file : files.values()) {
      for (TopLevel outline : file.source().declarations()) {
        if (outline.kind() == Decl.Kind.TYPE && hasEqualsSign(outline, file.text().bytes())) {
          names.addAll(outline.names());
        }
      }
    }
    names.retainAll(methods.keySet());
    return names;
  }

  private static boolean hasEqualsSign(TopLevel outline, byte[] bytes) {
    for (int i = outline.start(); i < outline.end(); i++) {
      if (bytes[i] == '=') {
        return true;
      }
    }
    return false;
  }

  private static Map<String, Symbol> symbols(TopLevel outline, FileScope file) {
    Map<String, Symbol> symbols = new HashMap<>();
    try {
      if (outline.parse() instanceof Decl.Group group) {
        Declarations.declare(
            group, file, (declared, symbol) -> symbols.put(declared.name(), symbol));
      }
    } catch (SyntaxException broken) {
      for (String declared : outline.names()) {
        symbols.put(declared, new Symbol.Missing(declared));
      }
    }
    return symbols;
  }
}
