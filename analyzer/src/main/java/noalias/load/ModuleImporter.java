package noalias.load;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import noalias.load.module.Dependencies;
import noalias.load.module.GoModule;
import noalias.load.module.ImportPaths;
import noalias.load.module.MainModules;
import org.jspecify.annotations.Nullable;

/** Finds the packages that the main modules of one build can import. */
final class ModuleImporter extends Importer {
  private final StandardLibrary standard;
  private final MainModules mainModules;
  private final Map<String, PackageDirectory> found = new HashMap<>();
  private @Nullable Dependencies dependencies;

  ModuleImporter(StandardLibrary standard, MainModules mainModules) {
    super(standard.sources);
    this.standard = standard;
    this.mainModules = mainModules;
    sources.problems().errorsOf(mainModules);
  }

  MainModules mainModules() {
    return mainModules;
  }

  synchronized Collection<String> dependencyPaths() {
    return dependencies().modulePaths();
  }

  /** A main module, or a dependency that is on this machine. */
  synchronized @Nullable GoModule module(String modulePath) {
    GoModule main = mainModules.named(modulePath);
    return main != null ? main : dependencies().module(modulePath);
  }

  /** The module with the longest path that has the package. */
  synchronized @Nullable PackageDirectory findInModules(String importPath) {
    PackageDirectory directory = found.get(importPath);
    for (String path = importPath; directory == null && !path.isEmpty(); ) {
      directory = lookIn(module(path), importPath);
      path = ImportPaths.parent(path);
    }
    if (directory != null) {
      found.put(importPath, directory);
      return directory;
    }
    return dependencies().widen() ? findInModules(importPath) : null;
  }

  @Override
  @Nullable PackageDirectory find(String from, String importPath) {
    PackageDirectory directory =
        ImportPaths.looksStandard(importPath) ? standard.find("", importPath) : null;
    return directory != null ? directory : findInModules(importPath);
  }

  @Override
  synchronized @Nullable String whyMissing(String importPath) {
    for (GoModule main : mainModules.all()) {
      if (ImportPaths.isWithin(importPath, main.path()) && !isRequired(importPath, main.path())) {
        return "module " + main.path() + " has no such package";
      }
    }
    if (ImportPaths.looksStandard(importPath) && !isRequired(importPath, "")) {
      return standard.whyMissing(importPath);
    }
    return mainModules.root() == null
        ? "there is no go.mod; run \"go mod init\" and \"go mod tidy\""
        : dependencies().whyMissing(importPath);
  }

  @Override
  @Nullable Path buildDirectory() {
    return mainModules.root();
  }

  /** Whether a dependency with a longer path than {@code outer} could hold the package. */
  private boolean isRequired(String importPath, String outer) {
    return dependencies().modulePaths().stream()
        .anyMatch(path -> path.length() > outer.length() && ImportPaths.isWithin(importPath, path));
  }

  private Dependencies dependencies() {
    if (dependencies == null) {
      BuildContext context = sources.context();
      dependencies =
          mainModules.dependencies(
              context.flag("mod"), context.settings().moduleCache(), sources.witness());
    }
    return dependencies;
  }

  @Override
  Collection<GoModule> developedModules() {
    return mainModules.all();
  }
}
