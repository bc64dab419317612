package noalias.resolve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.load.GoFile;
import noalias.syntax.Decl;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import noalias.types.Lazy;

/** Where a package declares each name. It holds no symbol, so private copies can share it. */
final class PackageOutline {
  /** A declaration, by its place in a file. */
  static final class Declared {
    final GoFile file;
    final int position;

    private Declared(GoFile file, int position) {
      this.file = file;
      this.position = position;
    }
  }

  final Map<GoFile, SourceFile> sources = new LinkedHashMap<>();
  final Set<String> imports = new LinkedHashSet<>();
  final List<Declared> inOrder = new ArrayList<>();
  final IdentityHashMap<TopLevel, Declared> byOutline = new IdentityHashMap<>();

  /** Each name leads to its whole {@code const}, {@code var} or {@code type} declaration. */
  final Map<String, Declared> groups = new HashMap<>();

  final Map<String, Declared> functions = new HashMap<>();
  final Map<String, Map<String, Declared>> methods = new HashMap<>();
  final Lazy<List<String>> aliasReceivers = new Lazy<>(this::findAliasReceivers, List.of());

  void add(GoFile file, SourceFile source) {
    sources.put(file, source);
    for (Import spec : source.imports()) {
      imports.add(spec.path());
    }
    int position = 0;
    for (TopLevel outline : source.declarations()) {
      Declared declared = new Declared(file, position++);
      if (outline.kind() != Decl.Kind.FUNC) {
        for (String name : outline.names()) {
          groups.put(name, declared);
        }
      } else if (!outline.names().isEmpty()) {
        inOrder.add(declared);
        byOutline.put(outline, declared);
        String receiver = outline.receiverType();
        (receiver == null ? functions : methods.computeIfAbsent(receiver, key -> new HashMap<>()))
            .put(outline.names().get(0), declared);
      }
    }
  }

  /** Whether it would be the same if the file had other contents, as it is after most fixes. */
  boolean holdsFor(GoFile file, SourceFile other) {
    SourceFile own = sources.get(file);
    return own != null
        && importsOf(other).containsAll(importsOf(own))
        && imports.containsAll(importsOf(other))
        && namesOf(own).equals(namesOf(other));
  }

  private static Set<String> importsOf(SourceFile source) {
    Set<String> paths = new HashSet<>();
    for (Import spec : source.imports()) {
      paths.add(spec.path());
    }
    return paths;
  }

  private static List<Object> namesOf(SourceFile source) {
    List<Object> names = new ArrayList<>();
    for (TopLevel outline : source.declarations()) {
      names.add(
          Arrays.asList(
              outline.kind(), outline.receiverType(), outline.names(), mayAlias(outline, source)));
    }
    return names;
  }

  private List<String> findAliasReceivers() {
    List<String> names = new ArrayList<>();
    for (SourceFile source : sources.values()) {
      for (TopLevel outline : source.declarations()) {
        if (mayAlias(outline, source)) {
          names.addAll(outline.names());
        }
      }
    }
    names.retainAll(methods.keySet());
    return names;
  }

  /** Whether it declares types and has an equals sign. */
  private static boolean mayAlias(TopLevel outline, SourceFile source) {
    if (outline.kind() != Decl.Kind.TYPE) {
      return false;
    }
    byte[] bytes = source.text().bytes();
    for (int i = outline.start(); i < outline.end(); i++) {
      if (bytes[i] == '=') {
        return true;
      }
    }
    return false;
  }
}
