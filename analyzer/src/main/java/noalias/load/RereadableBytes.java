package noalias.load;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.function.Supplier;
import noalias.load.disk.Digest;

/** The text of a dependency's file, which the collector may take when memory is short. */
final class RereadableBytes implements Supplier<byte[]> {
  private final SourceStore sources;
  private final Path path;
  private final long digest;
  private volatile SoftReference<byte[]> held;

  RereadableBytes(SourceStore sources, Path path, byte[] bytes) {
    this.sources = sources;
    this.path = path;
    this.digest = Digest.of(bytes);
    this.held = new SoftReference<>(bytes);
  }

  /** As the collector may at any time. */
  void forget() {
    held.clear();
  }

  /** Throws if the file has changed, since its outline would then point to the wrong places. */
  @Override
  public byte[] get() {
    byte[] bytes = held.get();
    if (bytes == null) {
      try {
        bytes = sources.read(path);
      } catch (IOException gone) {
        bytes = null;
      }
      if (bytes == null || Digest.of(bytes) != digest) {
        throw new ChangedFileException(path);
      }
      held = new SoftReference<>(bytes);
    }
    return bytes;
  }
}
