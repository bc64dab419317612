package noalias.resolve;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.load.Loader;
import noalias.load.UnsavedTexts;
import noalias.load.version.GoVersion;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import noalias.types.Sizes;
import org.jspecify.annotations.Nullable;

/** The packages of one build, each indexed when first named. */
public final class Program {
  private final Loader loader;
  private final BuildContext context;
  private volatile UnsavedTexts unsaved;
  private final Evaluator evaluator;
  private final Sizes sizes;
  private final Map<GoPackage, PackageScope> packages = new ConcurrentHashMap<>();
  private @Nullable ImportGraph importGraph;

  public Program(Loader loader, BuildContext context, UnsavedTexts unsaved, Evaluator evaluator) {
    this.loader = loader;
    this.context = context;
    this.unsaved = unsaved;
    this.evaluator = evaluator;
    this.sizes = Sizes.forArchitecture(context.goarch());
  }

  public BuildContext context() {
    return context;
  }

  public Sizes sizes() {
    return sizes;
  }

  /** The Go release whose compiler is mirrored. */
  public GoVersion rules() {
    return context.rules();
  }

  /** The release itself, for what differs between patches. */
  public GoVersion toolchain() {
    return context.toolchain();
  }

  Evaluator evaluator() {
    return evaluator;
  }

  public SourceFile sourceOf(GoFile file) {
    return unsaved.sourceOf(file);
  }

  boolean isEdited(GoFile file) {
    return unsaved.has(file.path());
  }

  List<String> importsOf(GoFile file) {
    return unsaved.importsOf(file);
  }

  /**
   * Moves on to newer texts, and lets go of the edited file's packages and of all that may have
   * seen them. No thread may be resolving meanwhile.
   */
  public synchronized void edit(UnsavedTexts newer, Path file) {
    unsaved = newer;
    importGraph = null;
    Deque<PackageScope> stale = new ArrayDeque<>();
    Map<String, List<PackageScope>> importers = new HashMap<>();
    for (PackageScope scope : packages.values()) {
      if (scope.goPackage().directory().equals(file.getParent())) {
        stale.add(scope);
      }
      for (String path : scope.importsIfRead()) {
        importers.computeIfAbsent(path, key -> new ArrayList<>()).add(scope);
      }
    }
    while (!stale.isEmpty()) {
      PackageScope scope = stale.remove();
      if (packages.remove(scope.goPackage()) != null) {
        stale.addAll(importers.getOrDefault(scope.importedAs(), List.of()));
      }
    }
  }

  /** Whether a declaration has been read that far, in any of the builds that have its file. */
  public boolean hasRead(GoFile file, int declaration, TopLevel.Depth depth) {
    boolean read = false;
    for (PackageScope scope : packagesAround(file)) {
      SourceFile source = scope.sourceIfRead(file.path());
      read |=
          source != null
              && source.declarations().get(declaration).depthRead().compareTo(depth) >= 0;
    }
    return read;
  }

  /** The words that {@link Mentions} has looked for in a file. */
  public List<String> wordsSearchedIn(GoFile file) {
    List<String> words = new ArrayList<>();
    packagesAround(file).forEach(scope -> words.addAll(scope.wordsSearched()));
    return words;
  }

  private List<PackageScope> packagesAround(GoFile file) {
    List<PackageScope> around = new ArrayList<>(packages.values());
    around.removeIf(scope -> !scope.goPackage().directory().equals(file.goPackage().directory()));
    return around;
  }

  /** False for a private copy, and for what an {@link #edit} has let go of. */
  public boolean holds(PackageScope scope) {
    return scope.equals(packages.get(scope.goPackage()));
  }

  public FileScope scopeOf(GoFile file) {
    return scopeOf(file.goPackage()).scopeOf(file);
  }

  /** The scope that a file would have with other contents, in a private copy of its package. */
  public FileScope scopeOf(GoFile file, SourceFile contents) {
    return scopeOf(file.goPackage()).with(file, contents).scopeOf(file);
  }

  public synchronized ImportGraph importGraph() {
    if (importGraph == null) {
      importGraph = new ImportGraph(this, loader, loader.selected(context));
    }
    return importGraph;
  }

  @Nullable PackageScope find(GoPackage near, String importPath) {
    GoPackage found = loader.find(near, importPath);
    return found == null ? null : scopeOf(found);
  }

  @Nullable PackageScope open(GoPackage importer, String importPath) {
    GoPackage imported = loader.resolve(importer, importPath);
    return imported == null ? null : scopeOf(imported);
  }

  PackageScope scopeOf(GoPackage goPackage) {
    return packages.computeIfAbsent(goPackage, key -> new PackageScope(this, key));
  }

  /** The packages that have a text which is newer than what the loader has read. */
  List<GoPackage> editedPackages() {
    return unsaved == UnsavedTexts.NONE
        ? List.of()
        : loader.selected(context).stream()
            .filter(file -> unsaved.has(file.path()))
            .map(GoFile::goPackage)
            .toList();
  }
}
