package noalias.load;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.disk.Disk;
import noalias.load.env.Toolchain;

/**
 * Gives each directory its module's toolchain and its own tags. Directories that agree in both
 * share one standard library, which is then read and analysed once.
 */
final class Builds {
  private final SourceStore sources;
  private final BuildContext context;
  private final ModuleMap current;
  private final Map<Path, Toolchain> toolchains = new HashMap<>();
  private final Map<String, ModuleMap> byKey = new HashMap<>();

  Builds(SourceStore sources) {
    this.sources = sources;
    context = sources.context();
    current = new ModuleMap(sources);
    byKey.put(context.chosen().key() + context.givenTags(), current);
  }

  Problems problems() {
    return sources.problems();
  }

  /** The working directory's. */
  ModuleMap current() {
    return current;
  }

  synchronized BuildModule homeOf(Path directory, List<String> tags) {
    if (context.isInstalled(directory)) {
      return current.homeInCurrentBuild(directory);
    }
    Toolchain toolchain = toolchainOf(directory);
    String key = toolchain.key() + tags;
    ModuleMap modules = byKey.get(key);
    if (modules == null) {
      BuildContext other = context.with(toolchain, tags);
      sources.problems().noticesOf(other);
      modules = new ModuleMap(sources.in(other));
      byKey.put(key, modules);
    }
    return modules.homeOf(directory);
  }

  /** The same home, unless the directory asks for other tags than it has. */
  BuildModule withTags(BuildModule home, Path directory, List<String> tags) {
    return home.context().givenTags().equals(tags) || context.isInstalled(directory)
        ? home
        : homeOf(directory, tags);
  }

  private Toolchain toolchainOf(Path directory) {
    Path modFile = Disk.findUpward(directory, "go.mod");
    if (modFile == null || modFile.equals(Disk.findUpward(context.workingDirectory(), "go.mod"))) {
      return context.chosen();
    }
    Path root = Disk.parent(modFile);
    Toolchain toolchain = toolchains.get(root);
    if (toolchain == null) {
      toolchain = context.toolchains().in(root);
      toolchains.put(root, toolchain);
      if (toolchain.shortfall() != null) {
        sources.problems().notice("in ", problems().display(root), ": " + toolchain.shortfall());
      }
    }
    return toolchain;
  }
}
