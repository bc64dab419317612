package noalias.load;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.module.GoModule;
import noalias.load.module.ImportPaths;
import org.jspecify.annotations.Nullable;

/** A set of packages whose imports resolve alike: GOROOT, or a workspace. */
abstract class Importer {
  final SourceStore sources;
  private final Map<Path, PackageDirectory> directories = new ConcurrentHashMap<>();
  private final Map<Set<Path>, Workspace> workspaces = new ConcurrentHashMap<>();

  Importer(SourceStore sources) {
    this.sources = sources;
  }

  /**
   * @param from the importing package's import path
   */
  abstract @Nullable PackageDirectory find(String from, String importPath);

  /** Why {@link #find} found nothing and what to do, or null if that has been said already. */
  abstract @Nullable String whyMissing(String importPath);

  abstract @Nullable Path buildDirectory();

  /** The one instance for a directory of the module. */
  final PackageDirectory directory(GoModule module, Path path) {
    PackageDirectory known = directories.get(path);
    if (known != null) {
      return known;
    }
    PackageDirectory created = new PackageDirectory(path, module, this, sources);
    known = directories.putIfAbsent(path, created);
    return known == null ? created : known;
  }

  /** The package's directory, if the module has Go files there. */
  final @Nullable PackageDirectory lookIn(@Nullable GoModule module, String importPath) {
    Path path = module == null ? null : module.directoryOf(importPath);
    if (module == null
        || path == null
        || (!module.isStandard() && module.hasNestedModuleAt(path))) {
      return null;
    }
    PackageDirectory directory = directory(module, path);
    return directory.hasGoFiles() ? directory : null;
  }

  /** The main modules share one. Any other module is a workspace to itself. */
  final Workspace workspaceOf(PackageDirectory directory) {
    GoModule module = directory.module();
    Map<Path, GoModule> modules = new TreeMap<>();
    if (develops(module)) {
      developedModules().forEach(main -> modules.put(main.root(), main));
    } else if (module.isStandard() && ImportPaths.isWithin(directory.importPath(), "cmd")) {
      modules.put(module.root().resolve("cmd"), module);
    } else if (module.kind() != GoModule.Kind.LOOSE) {
      modules.put(module.root(), module);
    }
    return workspaces.computeIfAbsent(modules.keySet(), unused -> new Workspace(this, modules));
  }

  final boolean develops(GoModule module) {
    return developedModules().stream().anyMatch(main -> main.root().equals(module.root()));
  }

  Collection<GoModule> developedModules() {
    return List.of();
  }
}
