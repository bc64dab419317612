package noalias.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.load.Loader;
import noalias.load.version.GoVersion;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.types.Sizes;
import org.jspecify.annotations.Nullable;

/** The packages of one run, each indexed when first named. */
public final class Program {
  private final Loader loader;
  private final Evaluator evaluator;
  private final Sizes sizes;
  private final Map<GoPackage, PackageScope> packages = new ConcurrentHashMap<>();
  private final Map<String, Set<GoPackage>> importers = new HashMap<>();

  public Program(Loader loader, Evaluator evaluator) {
    this.loader = loader;
    this.evaluator = evaluator;
    this.sizes = Sizes.forArchitecture(loader.context().goarch());
  }

  public Sizes sizes() {
    return sizes;
  }

  /** The Go release whose compiler is mirrored. */
  public GoVersion rules() {
    return loader.context().rules();
  }

  /** The release itself, for what differs between patches. */
  public GoVersion toolchain() {
    return loader.context().toolchain();
  }

  Evaluator evaluator() {
    return evaluator;
  }

  public FileScope scopeOf(GoFile file) {
    return scopeOf(file.goPackage()).scopeOf(file);
  }

  /** The scope that a file would have with other contents, in a private copy of its package. */
  public FileScope scopeOf(GoFile file, SourceFile contents) {
    return new PackageScope(this, file.goPackage(), Map.of(file, contents)).scopeOf(file);
  }

  /** The selected packages that import one. */
  public synchronized List<PackageScope> importersOf(PackageScope imported) {
    if (importers.isEmpty()) {
      for (GoFile file : loader.selected()) {
        for (Import spec : file.source().imports()) {
          importers
              .computeIfAbsent(spec.path(), path -> new LinkedHashSet<>())
              .add(file.goPackage());
        }
      }
    }
    List<PackageScope> scopes = new ArrayList<>();
    importers
        .getOrDefault(imported.importedAs(), Set.of())
        .forEach(importer -> scopes.add(scopeOf(importer)));
    return scopes;
  }

  @Nullable PackageScope open(GoPackage importer, String importPath) {
    GoPackage imported = loader.resolve(importer, importPath);
    return imported == null ? null : scopeOf(imported);
  }

  private PackageScope scopeOf(GoPackage goPackage) {
    return packages.computeIfAbsent(goPackage, key -> new PackageScope(this, key, Map.of()));
  }
}
