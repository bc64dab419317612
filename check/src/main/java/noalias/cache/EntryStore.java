package noalias.cache;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import noalias.load.disk.Digest;
import noalias.load.disk.Disk;
import org.jspecify.annotations.Nullable;

/**
 * A bounded directory of entries. Each is replaced by renaming and ends in its digest, so no run
 * needs a lock, and none believes a part of one. Whatever fails here only costs time.
 */
final class EntryStore {
  static final int MOST_ENTRIES = 200;
  static final long MOST_BYTES = 128 << 20;

  /** An entry's date tells when it was last used, to within this. */
  private static final long DATE_MILLIS = 3_600_000;

  private record Stored(Path path, long size, long used) {}

  private final Path directory;
  private final long now;

  EntryStore(Path directory, long now) {
    this.directory = directory;
    this.now = now;
  }

  /** Null if there is none, or if it is damaged. */
  byte @Nullable [] read(long key) {
    File file = pathOf(key).toFile();
    if (!file.isFile() || file.length() > MOST_BYTES) {
      return null;
    }
    try (FileInputStream in = new FileInputStream(file)) {
      byte[] bytes = in.readAllBytes();
      int end = bytes.length - Long.BYTES;
      if (end < 0 || ByteBuffer.wrap(bytes).getLong(end) != seal(key, bytes, end)) {
        return null;
      }
      if (file.lastModified() < now - DATE_MILLIS) {
        var unused = file.setLastModified(now);
      }
      return bytes;
    } catch (IOException unreadable) {
      return null;
    }
  }

  void write(long key, byte[] entry) {
    byte[] sealed = Arrays.copyOf(entry, entry.length + Long.BYTES);
    ByteBuffer.wrap(sealed).putLong(entry.length, seal(key, entry, entry.length));
    Path draft = pathOf(ThreadLocalRandom.current().nextLong());
    try {
      Files.createDirectories(directory);
      try {
        Files.write(draft, sealed, StandardOpenOption.CREATE_NEW);
        Files.move(draft, pathOf(key), ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
      trim();
    } catch (IOException | DirectoryIteratorException fullOrReadOnly) {
      // The next run checks again.
    }
  }

  /** The draft of a run that was killed is never used, and goes as any old entry does. */
  private void trim() throws IOException {
    List<Stored> all = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
      for (Path entry : entries) {
        if (Disk.name(entry).endsWith(".entry")) {
          all.add(new Stored(entry, entry.toFile().length(), entry.toFile().lastModified()));
        }
      }
    }
    all.sort(Comparator.comparingLong(Stored::used).reversed());
    long bytes = 0;
    for (int i = 0; i < all.size(); i++) {
      bytes += all.get(i).size;
      if (i >= MOST_ENTRIES || bytes > MOST_BYTES) {
        Files.deleteIfExists(all.get(i).path);
      }
    }
  }

  private static long seal(long key, byte[] bytes, int end) {
    return key ^ new Digest().add(bytes, 0, end).value();
  }

  private Path pathOf(long key) {
    return directory.resolve(Long.toHexString(key).concat(".entry"));
  }
}
