package noalias.git;

import java.nio.file.Path;
import java.util.Objects;
import noalias.load.disk.Disk;
import org.jspecify.annotations.Nullable;

/** Finds the repository without running git. */
public final class Repository {
  /** In a linked work tree or a submodule, .git is a file that says this and then a directory. */
  private static final String POINTER = "gitdir: ";

  private static final String HEAD_LOG = "logs/HEAD";

  private Repository() {}

  /** The root of the work tree that holds the directory; outside one, the directory itself. */
  public static Path rootOf(Path directory) {
    return Objects.requireNonNullElse(find(directory), directory);
  }

  /** The log to which each commit and checkout in the directory's work tree adds a line. */
  public static Path headLogOf(Path directory) {
    Path dotGit = rootOf(directory).resolve(".git");
    for (String line : Disk.linesIfAny(dotGit)) {
      Path elsewhere =
          line.startsWith(POINTER)
              ? Disk.resolve(Disk.parent(dotGit), line.substring(POINTER.length()))
              : null;
      if (elsewhere != null) {
        return elsewhere.resolve(HEAD_LOG);
      }
    }
    return dotGit.resolve(HEAD_LOG);
  }

  static @Nullable Path find(Path directory) {
    for (Path folder = directory; folder != null; folder = folder.getParent()) {
      if (Disk.exists(folder.resolve(".git"))) {
        return folder;
      }
    }
    return null;
  }

  /** The path as git knows it, with no symbolic link on the way. It need not exist yet. */
  public static Path real(Path path) {
    Path parent = path.getParent();
    return parent == null || Disk.exists(path)
        ? Disk.realOrSame(path)
        : real(parent).resolve(parent.relativize(path));
  }
}
