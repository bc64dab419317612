package noalias.toolchain;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import noalias.load.BuildContext;

/** A temporary directory. */
public record TempDirectory(Path path) implements AutoCloseable {
  private static final String PREFIX = "noalias-";

  /** Where the go command would put its own, since the system's may be small or noexec. */
  public static TempDirectory create(BuildContext context) throws IOException {
    String parent = context.setting("GOTMPDIR");
    parent = parent.isEmpty() ? context.environment().getOrDefault("TMPDIR", "") : parent;
    return parent.isEmpty()
        ? new TempDirectory(Files.createTempDirectory(PREFIX))
        : new TempDirectory(
            Files.createTempDirectory(context.workingDirectory().resolve(parent), PREFIX));
  }

  /** One of the Go programs that come with this package. */
  static byte[] resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(TempDirectory.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    }
  }

  void addResource(String name) throws IOException {
    Files.write(path.resolve(name), resource(name));
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> tree = Files.walk(path)) {
      for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(entry);
      }
    }
  }
}
