package noalias.resolve;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.load.Loader;
import noalias.syntax.SourceFile;
import noalias.types.Sizes;
import org.jspecify.annotations.Nullable;

/** The packages of one run, each indexed when first named. */
public final class Program {
  private final Loader loader;
  private final Evaluator evaluator;
  private final Sizes sizes;
  private final Map<GoPackage, PackageScope> packages = new ConcurrentHashMap<>();

  public Program(Loader loader, Evaluator evaluator) {
    this.loader = loader;
    this.evaluator = evaluator;
    this.sizes = Sizes.forArchitecture(loader.context().goarch());
  }

  public Sizes sizes() {
    return sizes;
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

  @Nullable PackageScope open(GoPackage importer, String importPath) {
    GoPackage imported = loader.resolve(importer, importPath);
    return imported == null ? null : scopeOf(imported);
  }

  private PackageScope scopeOf(GoPackage goPackage) {
    return packages.computeIfAbsent(goPackage, key -> new PackageScope(this, key, Map.of()));
  }
}
