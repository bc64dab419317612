package noalias.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the repository without running git. */
public final class Repository {
  private Repository() {}

  /** The root of the work tree that holds the directory; outside one, the directory itself. */
  public static Path rootOf(Path directory) {
    for (Path folder = directory; folder != null; folder = folder.getParent()) {
      // In a linked work tree or a submodule, .git is a file.
      if (Files.exists(folder.resolve(".git"))) {
        return folder;
      }
    }
    return directory;
  }

  /** The path as git knows it, with no symbolic link on the way. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notSavedYet) {
      return path;
    }
  }
}
