package noalias.load;

import java.nio.file.Path;
import java.util.List;
import noalias.load.disk.Disk;
import noalias.load.module.ImportPaths;
import org.jspecify.annotations.Nullable;

/** Selects files by pattern and resolves their imports. Thread-safe; nothing is read unasked. */
public final class Loader {
  private final SourceStore sources;
  private final Homes homes;
  private volatile List<GoFile> selected = List.of();

  public Loader(BuildContext context) {
    sources = new SourceStore(context);
    homes = new Homes(sources);
  }

  public BuildContext context() {
    return sources.context();
  }

  /** Stands in for a file, which need not exist. Call it before {@link #select}. */
  public void overlay(Path file, byte[] bytes) {
    Path path = context().workingDirectory().resolve(file).normalize();
    Path directory = Disk.parent(path);
    sources.overlay(homes.canonical(directory).resolve(directory.relativize(path)), bytes);
  }

  /**
   * Call it before any file is analysed, since it decides which packages include their tests.
   *
   * @param patterns none means {@code ./...}
   */
  public SelectedFiles select(List<String> patterns, boolean tests) {
    ChosenFiles chosen = new ChosenFiles(sources, tests);
    Patterns expander = new Patterns(sources, homes, chosen);
    for (String pattern : patterns.isEmpty() ? List.of("./...") : patterns) {
      expander.expand(pattern);
    }
    selected = chosen.sorted();
    return new SelectedFiles(selected, sources.problems().takeErrors());
  }

  /** The files that {@link #select} chose last. */
  public List<GoFile> selected() {
    return selected;
  }

  /** Null for "C", and for a package that cannot be read, of which {@link #notices} then tells. */
  public @Nullable GoPackage resolve(GoPackage importer, String importPath) {
    return resolve(importer.home(), importPath);
  }

  /** Each thing to say once on stderr. Ask after the analysis, which finds the missing imports. */
  public List<String> notices() {
    return sources.problems().notices();
  }

  static @Nullable GoPackage resolve(PackageDirectory from, String importPath) {
    if (importPath.equals("C")) {
      return null;
    }
    Problems problems = from.sources().problems();
    if (!ImportPaths.isWellFormed(importPath)) {
      problems.missingImport("\"" + importPath + "\"", "not a valid import path in a module");
      return null;
    }
    PackageDirectory directory =
        importPath.equals(from.importPath())
            ? from
            : from.importer().find(from.importPath(), importPath);
    GoPackage imported = directory == null ? null : directory.importedPackage();
    if (imported == null) {
      String why =
          directory == null
              ? from.importer().whyMissing(importPath)
              : "none of its files is in this build; see GOOS, GOARCH, CGO_ENABLED and --tags";
      if (why != null) {
        problems.missingImport(importPath, why);
      }
    }
    return imported;
  }
}
