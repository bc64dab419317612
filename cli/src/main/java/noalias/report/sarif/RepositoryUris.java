package noalias.report.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.StringJoiner;
import noalias.git.Repository;

/** Names files from the root of the repository, which is where GitHub looks them up. */
final class RepositoryUris {
  private final Path workingDirectory;
  private final Path root;

  RepositoryUris(Path workingDirectory) {
    this.workingDirectory = workingDirectory.toAbsolutePath();
    this.root = Repository.rootOf(Repository.real(this.workingDirectory));
  }

  /** A relative reference, or a {@code file:} URI for a file outside the repository. */
  String of(Path file) {
    Path absolute = workingDirectory.resolve(file).normalize();
    Path path = absolute.startsWith(root) ? absolute : Repository.real(absolute);
    if (!path.startsWith(root)) {
      return absolute.toUri().toASCIIString();
    }
    var uri = new StringJoiner("/");
    for (Path name : root.relativize(path)) {
      uri.add(URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20"));
    }
    return uri.toString();
  }
}
