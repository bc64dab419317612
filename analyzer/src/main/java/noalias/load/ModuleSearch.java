package noalias.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.load.disk.Disk;

/** Finds the modules in directories that wildcards pass over, such as .dagger and _examples. */
final class ModuleSearch {
  /** Reaches .github/actions/x, but not far into the caches that tools keep in such directories. */
  private static final int LEVELS_BELOW_DOT = 2;

  private ModuleSearch() {}

  /** The roots of the outermost modules at or below the directory. */
  static List<Path> inHidden(Path directory) {
    List<Path> roots = new ArrayList<>();
    search(directory, Integer.MAX_VALUE, roots);
    return roots;
  }

  /** What is below such a directory is a test's input or another's code. */
  static boolean isForeign(Path directory) {
    String name = Disk.name(directory);
    return name.equals("testdata")
        || (name.equals("vendor") && !Disk.exists(directory.resolve("go.mod")));
  }

  private static void search(Path directory, int levels, List<Path> roots) {
    String name = Disk.name(directory);
    // A hidden checkout is a copy of the tree, as in .worktrees/x.
    if (isForeign(directory) || name.equals(".git") || Disk.exists(directory.resolve(".git"))) {
      return;
    }
    int below = name.startsWith(".") ? Math.min(levels, LEVELS_BELOW_DOT) : levels;
    if (Disk.isRegularFile(directory.resolve("go.mod"))) {
      roots.add(directory);
    } else if (below > 0) {
      for (Path entry : Disk.listIfAny(directory).directories()) {
        search(entry, below - 1, roots);
      }
    }
  }
}
