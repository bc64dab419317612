package noalias.load.module;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.module.ModFile.Versioned;
import org.jspecify.annotations.Nullable;

/** Dependencies at the versions that the go.mod files select. */
final class RequiredModules implements Dependencies {
  private final BuildList buildList;
  private final ModuleStore store;
  private final Map<String, GoModule> found = new HashMap<>();
  private boolean widened;

  RequiredModules(List<ModFile> mainFiles, ModuleStore store) {
    this.buildList = new BuildList(mainFiles, store);
    this.store = store;
  }

  @Override
  public @Nullable GoModule module(String modulePath) {
    GoModule module = found.get(modulePath);
    String version = buildList.listed().get(modulePath);
    if (module != null || version == null) {
      return module;
    }
    Versioned selected = new Versioned(modulePath, version);
    Path root = store.root(selected);
    if (root != null) {
      module = GoModule.of(modulePath, root, store.modFile(selected));
      found.put(modulePath, module);
    }
    return module;
  }

  @Override
  public Collection<String> modulePaths() {
    return List.copyOf(buildList.listed().keySet());
  }

  @Override
  public boolean widen() {
    boolean first = !widened;
    widened = true;
    return first && !buildList.complete().isEmpty();
  }

  @Override
  public String whyMissing(String importPath) {
    for (String path = importPath; !path.isEmpty(); path = ImportPaths.parent(path)) {
      String version = buildList.listed().get(path);
      if (version != null && module(path) == null) {
        return store.isReplacedByDirectory(new Versioned(path, version))
            ? "the directory that replaces " + path + " does not exist"
            : "not in the module cache; run \"go mod download\"";
      }
    }
    return "no required module provides it; run \"go mod tidy\"";
  }
}
