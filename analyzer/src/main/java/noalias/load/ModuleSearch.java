package noalias.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
        || (name.equals("vendor") && !Files.exists(directory.resolve("go.mod")));
  }

  private static void search(Path directory, int levels, List<Path> roots) {
    String name = Disk.name(directory);
    // A hidden checkout is a copy of the tree, as in .worktrees/x.
    if (isForeign(directory)
        || name.equals(".git")
        || !Files.isDirectory(directory, LinkOption.NOFOLLOW_LINKS)
        || Files.exists(directory.resolve(".git"))) {
      return;
    }
    int below = name.startsWith(".") ? Math.min(levels, LEVELS_BELOW_DOT) : levels;
    if (Files.isRegularFile(directory.resolve("go.mod"))) {
      roots.add(directory);
    } else if (below > 0) {
      try {
        for (Path entry : Disk.list(directory)) {
          search(entry, below - 1, roots);
        }
      } catch (IOException unreadable) {
        // The go command would not look there at all.
      }
    }
  }
}
