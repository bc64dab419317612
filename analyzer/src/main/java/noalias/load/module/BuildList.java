package noalias.load.module;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.load.module.ModFile.Versioned;
import noalias.load.version.Semver;

/** Minimal version selection, with graph pruning (https://go.dev/ref/mod#graph-pruning). */
final class BuildList {
  /** A requirement whose go.mod is to be read; if it is {@code unpruned}, so are all below it. */
  private record Unread(Versioned module, boolean unpruned) {}

  private final List<ModFile> mainFiles;
  private final ModuleStore store;
  private final Set<String> excluded = new HashSet<>();
  private final Map<String, String> selected = new HashMap<>();
  private final Set<String> visited = new HashSet<>();
  private final Deque<Unread> pending = new ArrayDeque<>();

  BuildList(List<ModFile> mainFiles, ModuleStore store) {
    this.mainFiles = mainFiles;
    this.store = store;
    for (ModFile main : mainFiles) {
      for (Versioned module : main.excluded) {
        excluded.add(module.key());
      }
    }
    for (ModFile main : mainFiles) {
      require(main, true, !main.isPruned());
    }
  }

  /** The versions by module path, without reading another go.mod where the main one suffices. */
  Map<String, String> listed() {
    return mainFiles.size() == 1 && mainFiles.get(0).isPruned() ? selected : complete();
  }

  Map<String, String> complete() {
    while (!pending.isEmpty()) {
      while (!pending.isEmpty()) {
        Unread next = pending.remove();
        ModFile file = store.modFile(next.module);
        boolean unpruned = next.unpruned || !file.isPruned();
        require(file, unpruned, unpruned);
      }
      followUpgrades();
    }
    return selected;
  }

  /** One main module can raise another's requirement, whose new go.mod then counts too. */
  private void followUpgrades() {
    for (ModFile main : mainFiles) {
      for (Versioned module : main.required) {
        String version = selected.get(module.path());
        if (version != null) {
          follow(new Versioned(module.path(), version), !main.isPruned());
        }
      }
    }
  }

  private void require(ModFile file, boolean follow, boolean unpruned) {
    for (Versioned module : file.required) {
      if (!excluded.contains(module.key())) {
        String version = selected.get(module.path());
        if (version == null || Semver.compare(module.version(), version) > 0) {
          selected.put(module.path(), module.version());
        }
        if (follow) {
          follow(module, unpruned);
        }
      }
    }
  }

  private void follow(Versioned module, boolean unpruned) {
    if (visited.add(unpruned ? module.key() + " unpruned" : module.key())) {
      pending.add(new Unread(module, unpruned));
    }
  }
}
