package noalias.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.syntax.Decl;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** One package: its names, its files' scopes and its imports. It is read when first asked. */
public final class PackageScope {
  private static final String VENDOR = "vendor/";

  private final Program program;
  private final GoPackage goPackage;
  private final Map<GoFile, SourceFile> replaced;
  private final AtomicInteger nextToRead = new AtomicInteger();
  private volatile @Nullable PackageIndex index;
  private @Nullable WordIndex words;

  PackageScope(Program program, GoPackage goPackage, Map<GoFile, SourceFile> replaced) {
    this.program = program;
    this.goPackage = goPackage;
    this.replaced = replaced;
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
    return goPackage.declaresInOtherBuilds(name);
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

  /** Those of its imports that can be read. */
  public List<PackageScope> importedPackages() {
    List<PackageScope> found = new ArrayList<>();
    for (String path : index().imports) {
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
    for (String path : index().imports) {
      PackageScope imported =
          path.equals("unsafe") || goal.index().imports.contains(path) ? null : open(path);
      if (imported != null && (goal.goPackage.isStandard() || !imported.goPackage.isStandard())) {
        found.add(imported);
      }
    }
    return found;
  }

  /** Until it is read, it has seen no other package. */
  Set<String> importsIfRead() {
    PackageIndex built = index;
    return built == null ? Set.of() : built.imports;
  }

  synchronized List<String> wordsSearched() {
    return words == null ? List.of() : words.asked();
  }

  /** Null if the package has not been read, or lacks the file. */
  @Nullable SourceFile sourceIfRead(Path file) {
    PackageIndex built = index;
    for (FileScope scope : built == null ? List.<FileScope>of() : built.files.values()) {
      if (scope.text().path().equals(file)) {
        return scope.source();
      }
    }
    return null;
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
      program.sourceOf(files.get(i));
    }
    return build();
  }

  private synchronized PackageIndex build() {
    PackageIndex built = index;
    if (built == null) {
      built = new PackageIndex();
      for (GoFile file : goPackage.files()) {
        SourceFile source = replaced.get(file);
        built.add(
            file,
            new FileScope(
                this, source != null ? source : program.sourceOf(file), file.languageVersion()));
      }
      index = built;
    }
    return built;
  }
}
