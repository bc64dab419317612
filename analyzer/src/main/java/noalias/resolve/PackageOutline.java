package noalias.resolve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import noalias.load.DeclaredNames;
import noalias.load.GoFile;
import noalias.resolve.DeclarationTable.Declared;
import noalias.syntax.Decl;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import noalias.types.Lazy;
import org.jspecify.annotations.Nullable;

/**
 * Where a package declares each name. It holds no symbol, so private copies can share it. A file
 * that has left only its {@link DeclaredNames} is read when one of those is asked for.
 */
final class PackageOutline {
  final List<GoFile> files;
  final Set<String> imports = new LinkedHashSet<>();
  final Lazy<List<String>> aliasReceivers = new Lazy<>(this::findAliasReceivers, List.of());

  private final Function<GoFile, SourceFile> reader;
  private final DeclarationTable kept = new DeclarationTable();
  private final List<Unread> unread = new ArrayList<>();
  private final Map<GoFile, DeclarationTable> readLater = new ConcurrentHashMap<>();

  private record Unread(GoFile file, DeclaredNames names) {}

  PackageOutline(List<GoFile> files, Function<GoFile, SourceFile> reader) {
    this.files = files;
    this.reader = reader;
    for (GoFile file : files) {
      DeclaredNames names = file.namesInPlaceOfText();
      if (names == null) {
        SourceFile source = reader.apply(file);
        kept.add(file, source);
        source.imports().forEach(spec -> imports.add(spec.path()));
      } else {
        unread.add(new Unread(file, names));
        imports.addAll(file.header().imports());
      }
    }
  }

  /** Null for a file of another package. */
  @Nullable SourceFile sourceOf(GoFile file) {
    SourceFile source = kept.sources.get(file);
    return source != null || !files.contains(file) ? source : tableOf(file).sources.get(file);
  }

  /** Of the files that were never left unread, as those that are selected or edited are not. */
  Collection<SourceFile> keptSources() {
    return kept.sources.values();
  }

  @Nullable Declared group(String name) {
    Declared found = kept.groups.get(name);
    for (DeclarationTable table : unreadWith(null, name)) {
      found = table.groups.getOrDefault(name, found);
    }
    return found;
  }

  /** A method, or without a receiver a plain function. */
  @Nullable Declared function(@Nullable String receiver, String name) {
    Declared found = kept.functionsOn(receiver).get(name);
    for (DeclarationTable table : unreadWith(receiver, name)) {
      found = table.functionsOn(receiver).getOrDefault(name, found);
    }
    return found;
  }

  Collection<Declared> methodsOn(String receiver) {
    Map<String, Declared> methods = new TreeMap<>(kept.functionsOn(receiver));
    unreadWith(receiver, null).forEach(table -> methods.putAll(table.functionsOn(receiver)));
    return methods.values();
  }

  @Nullable Declared functionAt(TopLevel declaration) {
    return kept.byOutline.containsKey(declaration) || declaration.kind() != Decl.Kind.FUNC
        ? kept.byOutline.get(declaration)
        : unreadWith(declaration.receiverType(), declaration.names().get(0)).stream()
            .map(table -> table.byOutline.get(declaration))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  List<Declared> functionsInOrder() {
    Map<GoFile, List<Declared>> ofKept =
        kept.functionsInOrder.stream().collect(Collectors.groupingBy(each -> each.file));
    List<Declared> all = new ArrayList<>();
    for (GoFile file : files) {
      all.addAll(
          kept.sources.containsKey(file)
              ? ofKept.getOrDefault(file, List.of())
              : tableOf(file).functionsInOrder);
    }
    return all;
  }

  /** A file that may declare an alias is always kept. */
  private List<String> findAliasReceivers() {
    return kept.aliases.stream().filter(name -> !methodsOn(name).isEmpty()).toList();
  }

  private List<DeclarationTable> unreadWith(@Nullable String receiver, @Nullable String name) {
    if (unread.isEmpty()) {
      return List.of();
    }
    int hash = DeclaredNames.hash(receiver, name);
    List<DeclarationTable> tables = new ArrayList<>(1);
    for (Unread each : unread) {
      if (each.names.mayHave(hash)) {
        tables.add(tableOf(each.file));
      }
    }
    return tables;
  }

  private DeclarationTable tableOf(GoFile file) {
    return readLater.computeIfAbsent(
        file, unused -> new DeclarationTable().add(file, reader.apply(file)));
  }

  /** The outline if a file had other contents, which after most fixes is this one. */
  PackageOutline with(GoFile file, SourceFile other) {
    SourceFile own = sourceOf(file);
    boolean holds =
        own != null
            && importsOf(other).containsAll(importsOf(own))
            && imports.containsAll(importsOf(other))
            && namesOf(own).equals(namesOf(other));
    return holds
        ? this
        : new PackageOutline(files, each -> each.equals(file) ? other : reader.apply(each));
  }

  private static Set<String> importsOf(SourceFile source) {
    return source.imports().stream().map(Import::path).collect(Collectors.toSet());
  }

  private static List<Object> namesOf(SourceFile source) {
    List<Object> names = new ArrayList<>();
    for (TopLevel outline : source.declarations()) {
      names.add(
          Arrays.asList(
              outline.kind(), outline.receiverType(), outline.names(), outline.mayDeclareAlias()));
    }
    return names;
  }
}
