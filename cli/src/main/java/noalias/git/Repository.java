package noalias.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import noalias.load.disk.Disk;
import org.jspecify.annotations.Nullable;

/** Finds the repository without running git. */
public final class Repository {
  private Repository() {}

  /** The root of the work tree that holds the directory; outside one, the directory itself. */
  public static Path rootOf(Path directory) {
    return Objects.requireNonNullElse(find(directory), directory);
  }

  static @Nullable Path find(Path directory) {
    for (Path folder = directory; folder != null; folder = folder.getParent()) {
      // In a linked work tree or a submodule, .git is a file.
      if (Files.exists(folder.resolve(".git"))) {
        return folder;
      }
    }
    return null;
  }

  /** The path as git knows it, with no symbolic link on the way. It need not exist yet. */
  public static Path real(Path path) {
    Path parent = path.getParent();
    return parent == null || Files.exists(path)
        ? Disk.realOrSame(path)
        : real(parent).resolve(parent.relativize(path));
  }
}
