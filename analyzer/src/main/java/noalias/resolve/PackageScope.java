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
import java.util.concurrent.atomic.AtomicInteger;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.syntax.Decl;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.Lazy;
import noalias.types.Named;
import noalias.types.Selection;
import org.jspecify.annotations.Nullable;

/** An index of one package's declarations, built from outlines: nothing is parsed until named. */
public final class PackageScope {
  private static final String VENDOR = "vendor/";

  private final Program program;
  private final GoPackage goPackage;
  private final Map<GoFile, SourceFile> replaced;
  private final AtomicInteger nextToRead = new AtomicInteger();
  private volatile @Nullable Index index;
  private @Nullable WordIndex words;

  /** A {@code const}, {@code var} or {@code type} declaration, parsed once for all its names. */
  private record Group(TopLevel outline, Lazy<Map<String, Symbol>> symbols) {}

  private static final class Index {
    final Map<GoFile, FileScope> files = new LinkedHashMap<>();
    final Map<String, Group> groups = new HashMap<>();
    final Map<String, FuncSymbol> functions = new HashMap<>();
    final Map<String, Map<String, FuncSymbol>> methods = new HashMap<>();
    final List<FuncSymbol> inOrder = new ArrayList<>();
    final IdentityHashMap<TopLevel, FuncSymbol> byOutline = new IdentityHashMap<>();
    final Set<String> imports = new LinkedHashSet<>();
    String name = "";
    volatile @Nullable List<String> aliasReceivers;
  }

  PackageScope(Program program, GoPackage goPackage, Map<GoFile, SourceFile> replaced) {
    this.program = program;
    this.goPackage = goPackage;
    this.replaced = replaced;
  }

  public Program program() {
    return program;
  }

  public String path() {
    return goPackage.importPath();
  }

  public String name() {
    return index().name;
  }

  /** Its functions and methods, in the order the compiler reads them. */
  public List<FuncSymbol> functions() {
    return index().inOrder;
  }

  /** The function or method that one of its declarations is, if it is one. */
  public @Nullable FuncSymbol functionAt(TopLevel outline) {
    return index().byOutline.get(outline);
  }

  /** The scopes of its files, in order. */
  public Iterable<FileScope> files() {
    return index().files.values();
  }

  /** The path that other packages import it by: GOROOT's vendored ones have a prefix besides. */
  String importedAs() {
    int vendor = goPackage.isStandard() ? path().indexOf(VENDOR) : -1;
    return vendor < 0 ? path() : path().substring(vendor + VENDOR.length());
  }

  /** Whether any of its files imports another package. */
  public boolean imports(PackageScope other) {
    return index().imports.contains(other.importedAs());
  }

  /** Its imports, without those that plainly do not depend on {@code goal}. */
  public List<PackageScope> importsThatMayReach(PackageScope goal) {
    List<PackageScope> found = new ArrayList<>();
    for (String path : index().imports) {
      PackageScope imported =
          path.equals("unsafe") || goal.index().imports.contains(path) ? null : open(path);
      if (imported != null && (goal.goPackage.isStandard() || !imported.goPackage.isStandard())) {
        found.add(imported);
      }
    }
    return found;
  }

  synchronized WordIndex words() {
    if (words == null) {
      words = new WordIndex(Mentions.all(this, Decl.Kind.values()));
    }
    return words;
  }

  FileScope scopeOf(GoFile file) {
    FileScope scope = index().files.get(file);
    if (scope == null) {
      throw new IllegalArgumentException(file.path() + " is not a file of " + path());
    }
    return scope;
  }

  @Nullable PackageScope open(String importPath) {
    return program.open(goPackage, importPath);
  }

  @Nullable Symbol lookup(String name) {
    Group group = index().groups.get(name);
    return group != null ? group.symbols().get().get(name) : index().functions.get(name);
  }

  @SuppressWarnings("ReferenceEquality")
  @Nullable FuncSymbol method(Named.Declaration receiver, String name) {
    FuncSymbol method = declaredMethod(receiver.name(), name);
    if (method != null) {
      return method;
    }
    for (String alias : aliasReceivers()) {
      method = declaredMethod(alias, name);
      if (method != null
          && lookup(alias) instanceof Symbol.TypeName typeName
          && Selection.pointee(typeName.type().get()) instanceof Named named
          && named.declaration() == receiver) {
        return method;
      }
    }
    return null;
  }

  Collection<FuncSymbol> methodsOf(String receiver) {
    return index().methods.getOrDefault(receiver, Map.of()).values();
  }

  private @Nullable FuncSymbol declaredMethod(String receiver, String name) {
    return index().methods.getOrDefault(receiver, Map.of()).get(name);
  }

  /** The receiver names that may be aliases: their declaration has an equals sign. */
  private List<String> aliasReceivers() {
    List<String> names = index().aliasReceivers;
    if (names == null) {
      names = new ArrayList<>();
      for (FileScope file : files()) {
        for (TopLevel outline : file.source().declarations()) {
          if (outline.kind() == Decl.Kind.TYPE && hasEqualsSign(outline, file.text().bytes())) {
            names.addAll(outline.names());
          }
        }
      }
      names.retainAll(index().methods.keySet());
      index().aliasReceivers = names;
    }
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

  private Index index() {
    Index built = index;
    if (built != null) {
      return built;
    }
    // Threads that need the same package share out its files, and do not queue for them.
    List<GoFile> files = goPackage.files();
    for (int i = nextToRead.getAndIncrement(); i < files.size(); i = nextToRead.getAndIncrement()) {
      files.get(i).source();
    }
    return build();
  }

  private synchronized Index build() {
    Index built = index;
    if (built == null) {
      built = new Index();
      for (GoFile file : goPackage.files()) {
        SourceFile source = replaced.get(file);
        source = source != null ? source : file.source();
        FileScope scope = new FileScope(this, source, file.languageVersion());
        built.files.put(file, scope);
        built.name = built.name.isEmpty() ? source.packageName() : built.name;
        for (Import spec : source.imports()) {
          built.imports.add(spec.path());
        }
        add(scope, built);
      }
      index = built;
    }
    return built;
  }

  private static void add(FileScope file, Index into) {
    for (TopLevel outline : file.source().declarations()) {
      if (outline.kind() != Decl.Kind.FUNC) {
        Group group = new Group(outline, new Lazy<>(() -> symbols(outline, file), Map.of()));
        for (String name : outline.names()) {
          into.groups.put(name, group);
        }
      } else if (!outline.names().isEmpty()) {
        FuncSymbol function = new FuncSymbol(file, outline);
        into.inOrder.add(function);
        into.byOutline.put(outline, function);
        String receiver = outline.receiverType();
        Map<String, FuncSymbol> table =
            receiver == null
                ? into.functions
                : into.methods.computeIfAbsent(receiver, key -> new HashMap<>());
        table.put(function.name(), function);
      }
    }
  }

  private static Map<String, Symbol> symbols(TopLevel outline, FileScope file) {
    Map<String, Symbol> symbols = new HashMap<>();
    try {
      if (outline.parse() instanceof Decl.Group group) {
        Declarations.declare(group, file, (name, symbol) -> symbols.put(name.name(), symbol));
      }
    } catch (SyntaxException broken) {
      for (String name : outline.names()) {
        symbols.put(name, new Symbol.Missing(name));
      }
    }
    return symbols;
  }
}
