package noalias.report.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.file.Path;
import noalias.report.RepositoryPaths;

/** The URIs of files, as code scanning resolves them. */
final class RepositoryUris {
  private final Path workingDirectory;
  private final RepositoryPaths paths;

  RepositoryUris(Path workingDirectory) {
    this.workingDirectory = workingDirectory;
    this.paths = new RepositoryPaths(workingDirectory);
  }

  /** A relative reference, or a {@code file:} URI for a file outside the repository. */
  String of(Path file) {
    return paths.holds(file)
        ? URLEncoder.encode(paths.of(file), UTF_8).replace("+", "%20").replace("%2F", "/")
        : workingDirectory.resolve(file).normalize().toUri().toASCIIString();
  }
}
