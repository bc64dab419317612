package noalias.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import noalias.load.GoFile;
import noalias.syntax.Decl;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** Where some files of a package declare each name. Of two with one name, the later counts. */
final class DeclarationTable {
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
  final List<Declared> functionsInOrder = new ArrayList<>();
  final IdentityHashMap<TopLevel, Declared> byOutline = new IdentityHashMap<>(2);

  /** Each name leads to its whole {@code const}, {@code var} or {@code type} declaration. */
  final Map<String, Declared> groups = new HashMap<>();

  final List<String> aliases = new ArrayList<>();

  /** By the name of the receiver's type, which is null for the plain functions. */
  private final Map<@Nullable String, Map<String, Declared>> functions = new HashMap<>();

  DeclarationTable add(GoFile file, SourceFile source) {
    sources.put(file, source);
    int position = 0;
    for (TopLevel outline : source.declarations()) {
      Declared declared = new Declared(file, position++);
      if (outline.kind() != Decl.Kind.FUNC) {
        for (String name : outline.names()) {
          groups.put(name, declared);
        }
        if (outline.mayDeclareAlias()) {
          aliases.addAll(outline.names());
        }
      } else if (!outline.names().isEmpty()) {
        functionsInOrder.add(declared);
        byOutline.put(outline, declared);
        functions
            .computeIfAbsent(outline.receiverType(), key -> new HashMap<>())
            .put(outline.names().get(0), declared);
      }
    }
    return this;
  }

  Map<String, Declared> functionsOn(@Nullable String receiver) {
    return functions.getOrDefault(receiver, Map.of());
  }
}
