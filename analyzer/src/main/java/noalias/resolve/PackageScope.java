package noalias.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import noalias.load.AnyBuildFile;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.syntax.Decl;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import noalias.types.Lazy;
import noalias.types.Member;
import org.jspecify.annotations.Nullable;

/** One package: its names, its files' scopes and its imports. It is read when first asked. */
public final class PackageScope {
  private static final String VENDOR = "vendor/";

  private final Program program;
  private final GoPackage goPackage;
  private final AtomicInteger nextToRead = new AtomicInteger();
  private final Map<AnyBuildFile, FileScope> leftOut = new ConcurrentHashMap<>();
  private final Map<String, Lazy<Boolean>> reached = new ConcurrentHashMap<>(0);
  private volatile @Nullable PackageIndex index;
  private volatile @Nullable Set<String> importPaths;
  private @Nullable WordIndex words;

  PackageScope(Program program, GoPackage goPackage) {
    this.program = program;
    this.goPackage = goPackage;
  }

  public Program program() {
    return program;
  }

  GoPackage goPackage() {
    return goPackage;
  }

  public String path() {
    return goPackage.importPath();
  }

  public String name() {
    return goPackage.name();
  }

  public boolean declaresInOtherBuilds(String name) {
    return goPackage.declaresInOtherBuilds(null, name);
  }

  /** The {@code const}, {@code var} or {@code type} declaration of a name. */
  public Mentions.@Nullable Mention groupOf(String name) {
    goPackage.reads().lookedUp(name);
    DeclarationTable.Declared declared = index().outline.group(name);
    if (declared == null) {
      return null;
    }
    FileScope file = scopeOf(declared.file);
    return new Mentions.Mention(file, file.source().declarations().get(declared.position));
  }

  public boolean isStandard() {
    return goPackage.isStandard();
  }

  /** Whether both are in one module, or in modules of one go.work. */
  public boolean sharesWorkspaceWith(PackageScope other) {
    return goPackage.workspace() == other.goPackage.workspace();
  }

  /** The scope of a file that sees this package, but that this build leaves out. */
  FileScope scopeOf(AnyBuildFile file) {
    return leftOut.computeIfAbsent(
        file, unused -> new FileScope(this, file.outline(), file.languageVersion(), false));
  }

  /** Its functions and methods, in the order the compiler reads them. */
  public List<FuncSymbol> functions() {
    return index().functionsInOrder();
  }

  /** Those that have been named so far, in no order. */
  public Collection<FuncSymbol> functionsSoFar() {
    return index().functionsSoFar();
  }

  /** The function or method that one of its declarations is, if it is one. */
  public @Nullable FuncSymbol functionAt(TopLevel outline) {
    return index().functionAt(outline);
  }

  /** The scopes of its files, in order. */
  public Iterable<FileScope> files() {
    goPackage.reads().listedAll();
    return scopes();
  }

  private List<FileScope> scopes() {
    PackageIndex built = index();
    List<FileScope> scopes = new ArrayList<>();
    for (GoFile file : built.outline.files) {
      scopes.add(built.scopeOf(file));
    }
    return scopes;
  }

  /** The path that other packages import it by: GOROOT's vendored ones have a prefix besides. */
  String importedAs() {
    int vendor = goPackage.isStandard() ? path().indexOf(VENDOR) : -1;
    return vendor < 0 ? path() : path().substring(vendor + VENDOR.length());
  }

  /** Whether any of its files imports another package. */
  public boolean imports(PackageScope other) {
    return importPaths().contains(other.importedAs());
  }

  /** A dependency need not be outlined for this. */
  private Set<String> importPaths() {
    Set<String> known = importPaths;
    if (known == null) {
      Set<String> fixed = goPackage.fixedImports();
      known = fixed != null ? fixed : index().outline.imports;
      importPaths = known;
    }
    return known;
  }

  /** Those of its imports that can be read. */
  public List<PackageScope> importedPackages() {
    List<PackageScope> found = new ArrayList<>();
    for (String path : index().outline.imports) {
      PackageScope imported = path.equals("unsafe") ? null : open(path);
      if (imported != null) {
        found.add(imported);
      }
    }
    return found;
  }

  /** Its imports, without those that plainly do not depend on {@code goal}. */
  public List<PackageScope> importsThatMayReach(PackageScope goal) {
    List<PackageScope> found = new ArrayList<>();
    for (String path : importPaths()) {
      PackageScope imported =
          path.equals("unsafe") || goal.importPaths().contains(path) ? null : open(path);
      if (imported != null && imported.mayReach(goal)) {
        found.add(imported);
      }
    }
    return found;
  }

  /** False if it is not {@code goal}, and surely does not depend on it. */
  public boolean mayReach(PackageScope goal) {
    if (path().equals(goal.path())) {
      return true;
    } else if (isStandard() && !goal.isStandard()) {
      return false;
    }
    // Only a broken program has a cycle, and true is never wrong.
    return reached
        .computeIfAbsent(goal.path(), unused -> new Lazy<>(() -> importsLeadTo(goal), true))
        .get();
  }

  private boolean importsLeadTo(PackageScope goal) {
    Set<String> paths = goPackage.fixedImports();
    return paths == null
        || paths.contains(goal.path())
        || paths.stream().map(this::find).anyMatch(next -> next != null && next.mayReach(goal));
  }

  /** Itself and, for an exported name, its importers among the packages that are checked. */
  public Set<PackageScope> packagesThatSee(String name, boolean indirect) {
    Set<PackageScope> packages = new LinkedHashSet<>(List.of(this));
    if (Member.isExported(name)) {
      packages.addAll(program.importGraph().importersOf(this, indirect));
    }
    return packages;
  }

  /** Until it is read, it has seen no other package. */
  Set<String> importsIfRead() {
    PackageIndex built = index;
    return built != null
        ? built.outline.imports
        : Objects.requireNonNullElse(importPaths, Set.of());
  }

  /** Whether a fix or an unsaved edit may have changed the file since the loader read it. */
  boolean hasNewerText(GoFile file) {
    return !program.holds(this) || program.isEdited(file);
  }

  List<String> wordsSearched() {
    return goPackage.reads().wordsSearched();
  }

  /** Null if the package has not been read, or lacks the file. */
  @Nullable SourceFile sourceIfRead(Path file) {
    PackageIndex built = index;
    for (SourceFile source : built == null ? List.<SourceFile>of() : built.outline.keptSources()) {
      if (source.text().path().equals(file)) {
        return source;
      }
    }
    return null;
  }

  synchronized WordIndex words() {
    if (words == null) {
      words = new WordIndex(Mentions.all(scopes(), Decl.Kind.values()));
    }
    return words;
  }

  FileScope scopeOf(GoFile file) {
    return index().scopeOf(file);
  }

  /** A private copy in which one file has other contents. */
  PackageScope with(GoFile file, SourceFile contents) {
    PackageOutline outline = index().outline.with(file, contents);
    PackageScope copy = new PackageScope(program, goPackage);
    copy.index = new PackageIndex(copy, outline, Map.of(file, contents));
    return copy;
  }

  /** Any package of its build, whether it imports that or not. */
  public @Nullable PackageScope find(String importPath) {
    return program.find(goPackage, importPath);
  }

  @Nullable PackageScope open(String importPath) {
    return program.open(goPackage, importPath);
  }

  public boolean declares(String name) {
    return lookup(name) != null;
  }

  @Nullable Symbol lookup(String name) {
    return index().lookup(name);
  }

  PackageIndex index() {
    PackageIndex built = index;
    if (built != null) {
      return built;
    }
    // Threads that need the same package share out its files, and do not queue for them.
    List<GoFile> files = goPackage.files();
    for (int i = nextToRead.getAndIncrement(); i < files.size(); i = nextToRead.getAndIncrement()) {
      if (files.get(i).namesInPlaceOfText() == null) {
        program.sourceOf(files.get(i));
      }
    }
    return build();
  }

  private synchronized PackageIndex build() {
    PackageIndex built = index;
    if (built == null) {
      PackageOutline outline = new PackageOutline(goPackage.files(), program::sourceOf);
      built = new PackageIndex(this, outline, Map.of());
      index = built;
    }
    return built;
  }
}
