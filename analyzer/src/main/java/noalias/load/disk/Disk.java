package noalias.load.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import noalias.parse.GoParser;
import org.jspecify.annotations.Nullable;

/** The file system, with the checks that an arbitrary tree calls for. */
public final class Disk {
  private Disk() {}

  /** Refuses a pipe or a device, which might never end. */
  public static byte[] read(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new IOException("not a regular file");
    }
    if (attributes.size() > GoParser.MAX_FILE_BYTES) {
      throw new IOException("larger than the limit of " + (GoParser.MAX_FILE_BYTES >> 20) + " MiB");
    }
    return Files.readAllBytes(file);
  }

  public static String readText(Path file) throws IOException {
    return new String(read(file), UTF_8);
  }

  /** The non-empty lines of a file that need not exist. */
  public static List<String> linesIfAny(@Nullable Path file) {
    try {
      return file != null && Files.exists(file)
          ? TextLists.split(readText(file), "\r\n")
          : List.of();
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  public static List<Path> list(Path directory) throws IOException {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(directory)) {
      for (Path entry : stream) {
        entries.add(entry);
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    return entries;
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
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      return path;
    }
  }

  /** Whether both lead to one file, be it through links. */
  public static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException absent) {
      return false;
    }
  }

  /** The nearest file of that name in the directory or above it. */
  public static @Nullable Path findUpward(Path directory, String name) {
    for (Path at = directory; at != null; at = at.getParent()) {
      if (Files.isRegularFile(at.resolve(name))) {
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
