package noalias.report;

import java.nio.file.Path;
import noalias.git.Repository;

/** Names files from the root of the repository, which is where a forge looks them up. */
public final class RepositoryPaths {
  private final Path workingDirectory;
  private final Path root;

  public RepositoryPaths(Path workingDirectory) {
    this.workingDirectory = workingDirectory.toAbsolutePath();
    this.root = Repository.rootOf(Repository.real(this.workingDirectory));
  }

  /** With forward slashes. The name of a file outside the repository starts with {@code ..}. */
  public String of(Path file) {
    return new FileNames(root).of(locate(file));
  }

  public boolean holds(Path file) {
    return locate(file).startsWith(root);
  }

  /** A symbolic link may lead into the repository from outside. */
  private Path locate(Path file) {
    Path absolute = workingDirectory.resolve(file).normalize();
    return absolute.startsWith(root) ? absolute : Repository.real(absolute);
  }
}
