package noalias.load.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import noalias.load.disk.DiskLog.Topic;
import noalias.parse.GoParser;
import org.jspecify.annotations.Nullable;

/**
 * The file system, with the checks that an arbitrary tree calls for. A check asks nothing of it but
 * through this class, which tells the {@link DiskLog}.
 */
public final class Disk {
  /**
   * The entries of a directory that can matter to a build, sorted.
   *
   * @param files the Go files, go.mod and default.pgo, or links by those names
   * @param directories without the links to directories
   */
  public record Listing(List<Path> files, List<Path> directories) {
    public static final Listing EMPTY = new Listing(List.of(), List.of());
  }

  private Disk() {}

  /** Refuses a pipe or a device, which might never end. */
  public static byte[] read(Path file) throws IOException {
    DiskLog log = DiskLog.current();
    if (log == null) {
      return readInstalled(file);
    }
    try {
      Stamp stamp = Stamp.of(file);
      byte[] bytes = read(file, stamp.isRegularFile(), stamp.size());
      log.add(Topic.CONTENT, file, Digest.of(bytes), stamp);
      return bytes;
    } catch (IOException failure) {
      throw logged(Topic.CONTENT, file, failure);
    }
  }

  /** Keeps no note, for a file that is taken to stay as it is while its directory does. */
  public static byte[] readInstalled(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    return read(file, attributes.isRegularFile(), attributes.size());
  }

  /** Makes up for the note that {@link #readInstalled} did not keep. */
  public static void note(Path file, byte[] content) {
    DiskLog log = DiskLog.current();
    try {
      if (log != null) {
        log.add(Topic.CONTENT, file, Digest.of(content), Stamp.of(file));
      }
    } catch (IOException gone) {
      DiskLog.spoil();
    }
  }

  private static byte[] read(Path file, boolean isRegular, long size) throws IOException {
    if (!isRegular) {
      throw new IOException("not a regular file");
    }
    if (size > GoParser.MAX_FILE_BYTES) {
      throw new IOException("larger than the limit of " + (GoParser.MAX_FILE_BYTES >> 20) + " MiB");
    }
    return Files.readAllBytes(file);
  }

  public static String readText(Path file) throws IOException {
    return new String(read(file), UTF_8);
  }

  /** Also takes a pipe, as a shell's {@code <(...)} is, but no later run can ask that again. */
  public static String readConfiguration(Path file) throws IOException {
    if (isRegularFile(file)) {
      return readText(file);
    }
    DiskLog.spoil();
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /** The non-empty lines of a file that need not exist. */
  public static List<String> linesIfAny(@Nullable Path file) {
    try {
      return file != null && exists(file) ? TextLists.split(readText(file), "\r\n") : List.of();
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  public static Listing list(Path directory) throws IOException {
    DiskLog log = DiskLog.current();
    try {
      Stamp stamp = log == null ? null : Stamp.of(directory);
      Listing listing = Listings.of(directory);
      if (log != null) {
        log.add(Topic.LISTING, directory, Listings.digest(listing), stamp);
      }
      return listing;
    } catch (IOException failure) {
      throw logged(Topic.LISTING, directory, failure);
    }
  }

  /** A directory that cannot be listed holds nothing that a build could use. */
  public static Listing listIfAny(Path directory) {
    try {
      return list(directory);
    } catch (IOException unreadable) {
      return Listing.EMPTY;
    }
  }

  public static boolean exists(Path path) {
    return logged(Topic.EXISTS, path, Files.exists(path));
  }

  public static boolean isRegularFile(Path path) {
    return logged(Topic.IS_FILE, path, Files.isRegularFile(path));
  }

  public static boolean isDirectory(Path path) {
    return logged(Topic.IS_DIRECTORY, path, Files.isDirectory(path));
  }

  public static boolean isLink(Path path) {
    return logged(Topic.IS_LINK, path, Files.isSymbolicLink(path));
  }

  public static boolean isExecutable(Path path) {
    return logged(Topic.IS_EXECUTABLE, path, Files.isExecutable(path));
  }

  /** Asks only so that the log hears the answer. */
  static void ask(Topic topic, Path path) {
    try {
      var unused =
          switch (topic) {
            case CONTENT -> read(path);
            case LISTING -> list(path);
            case REAL_PATH -> realOrSame(path);
            case EXISTS -> exists(path);
            case IS_FILE -> isRegularFile(path);
            case IS_DIRECTORY -> isDirectory(path);
            case IS_LINK -> isLink(path);
            case IS_EXECUTABLE -> isExecutable(path);
          };
    } catch (IOException logged) {
      // The failure is the answer.
    }
  }

  private static boolean logged(Topic topic, Path path, boolean answer) {
    log(topic, path, answer ? 1 : 0);
    return answer;
  }

  private static IOException logged(Topic topic, Path path, IOException failure) {
    log(topic, path, ~Digest.of(reason(failure)));
    return failure;
  }

  private static void log(Topic topic, Path path, long digest) {
    DiskLog log = DiskLog.current();
    if (log != null) {
      log.add(topic, path, digest, null);
    }
  }

  /** Null if no file can have that name on this system and in this locale. */
  public static @Nullable Path resolve(Path base, String name) {
    try {
      return base.resolve(name).normalize();
    } catch (InvalidPathException impossibleName) {
      return null;
    }
  }

  public static Path realOrSame(Path path) {
    Path real;
    try {
      real = path.toRealPath();
    } catch (IOException absent) {
      real = path;
    }
    log(Topic.REAL_PATH, path, Digest.of(real.toString()));
    return real;
  }

  /** Whether both lead to one file, be it through links. */
  public static boolean isSame(Path one, Path other) {
    try {
      return one.equals(other) || Files.isSameFile(realOrSame(one), realOrSame(other));
    } catch (IOException absent) {
      return false;
    }
  }

  /** The nearest file of that name in the directory or above it. */
  public static @Nullable Path findUpward(Path directory, String name) {
    for (Path at = directory; at != null; at = at.getParent()) {
      if (isRegularFile(at.resolve(name))) {
        return at.resolve(name);
      }
    }
    return null;
  }

  public static Path parent(Path path) {
    Path parent = path.getParent();
    return parent == null ? path : parent;
  }

  public static String name(Path path) {
    Path name = path.getFileName();
    return name == null ? "" : name.toString();
  }

  public static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** The cause alone, where Java's message would only repeat the path. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or directory";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    if (failure instanceof NotDirectoryException) {
      return "not a directory";
    }
    return String.valueOf(
        failure instanceof FileSystemException e ? e.getReason() : failure.getMessage());
  }
}
